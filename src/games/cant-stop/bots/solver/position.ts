import { COLUMNS } from '../../columns.ts';
import { LIMITS } from '../../edition/limits.ts';

/** A space that a runner can reach in this turn. They are numbered from 1, column by column. */
export type Rung = number;

/** The three runners' rungs in one number, ascending, with 0 for a free runner. */
export type Position = number;

/** All the spaces of the tallest board, and 0. A rung must fit in a byte. */
export const RUNGS = COLUMNS.length * LIMITS.height[1] + 1;

export const positionOf = (low: Rung, middle: Rung, high: Rung): Position =>
  low | (middle << 8) | (high << 16);

export const lowOf = (position: Position): Rung => position & 0xff;
export const middleOf = (position: Position): Rung => (position >> 8) & 0xff;
export const highOf = (position: Position): Rung => position >> 16;

const TRIANGLES = Int32Array.from({ length: RUNGS + 1 }, (_, n) => (n * (n + 1)) / 2);
const PYRAMIDS = TRIANGLES.map((triangle, n) => (triangle * (n + 2)) / 3);

/** A table has a row for each pair of upper rungs, as long as the low rungs that can go with them. */
export const rowOf = (middle: Rung, high: Rung): number => PYRAMIDS[high]! + TRIANGLES[middle]!;

export const slotOf = (position: Position): number =>
  rowOf(middleOf(position), highOf(position)) + lowOf(position);

export const slotsFor = (rungs: number): number => rowOf(0, rungs);
