import type { Column } from './types.ts';

export const COLUMNS: readonly Column[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const RUNNERS = 3;

/** The top space of a column: 3 at the edges, 13 in the middle. */
export const heightOf = (column: Column): number => 13 - 2 * Math.abs(column - 7);

/** A zero for each column, and for the unused indices 0 and 1. */
export const emptyColumns = (): number[] => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
