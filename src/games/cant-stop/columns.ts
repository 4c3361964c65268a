import { editionOf, ORIGINAL } from './edition/original.ts';
import type { WithEdition } from './edition/types.ts';
import type { Column } from './types.ts';

export const COLUMNS: readonly Column[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const RUNNERS = 3;

/** The top space of a column. */
export const heightOf = (game: WithEdition, column: Column): number =>
  editionOf(game).heights[column]!;

export const greatestHeight = (game: WithEdition): number =>
  Math.max(...COLUMNS.map((column) => heightOf(game, column)));

/** A zero for each column, and for the unused indices 0 and 1. */
export const emptyColumns = (): number[] => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/** How many times its original height a column has. */
export const stretchOf = (game: WithEdition, column: Column): number =>
  heightOf(game, column) / ORIGINAL.heights[column]!;
