import type { Column, Move, Take } from './types.ts';

export const ROLL: Move = { type: 'roll' };
export const STOP: Move = { type: 'stop' };

// There are few takes, so each is made once. `TAKES[low][0]` is the single step.
const INDICES = Array.from({ length: 13 }, (_, index) => index);
const TAKES: readonly (readonly Take[])[] = INDICES.map((low) =>
  INDICES.map((high) => ({ type: 'take', columns: high === 0 ? [low] : [low, high] })),
);

export const takeOne = (column: Column): Take => TAKES[column]![0]!;

export const takeBoth = (a: Column, b: Column): Take => TAKES[Math.min(a, b)]![Math.max(a, b)]!;
