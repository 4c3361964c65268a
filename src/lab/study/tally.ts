// Everything that the lab measures is so many hits in so many tries, counted game by game.
import type { Phrase } from '../../engine/language.ts';

/** What one game, or one trial, counted. */
export type Counts = Map<string, [hits: number, tries: number]>;

/** Sums over games. The squares tell how much the games differ, and so how sure a figure is. */
export type Sums = [
  games: number,
  hits: number,
  tries: number,
  hitsByHits: number,
  hitsByTries: number,
  triesByTries: number,
];

/** Sums over seeds, of one edition's count times the other's. They tell what pairing gains. */
export type Products = [
  hitsByHits: number,
  hitsByTries: number,
  triesByHits: number,
  triesByTries: number,
];

/** A game that shows something broken. */
export interface Example {
  readonly index: number;
  readonly moves: readonly string[];
  readonly cause?: Phrase;
}

/**
 * Plain JSON whose size does not depend on the number of games. Its numbers are whole and its
 * examples are the earliest, so tallies add up to the same in any order.
 */
export interface LabTally {
  games: number;
  readonly sums: Record<string, Sums>;
  readonly against: Record<string, Sums>;
  readonly products: Record<string, Products>;
  readonly examples: Record<string, Example>;
}

export const NO_SUMS: Sums = [0, 0, 0, 0, 0, 0];

export const emptyLabTally = (): LabTally => ({
  games: 0,
  sums: {},
  against: {},
  products: {},
  examples: {},
});

function addRow<Row extends number[]>(rows: Record<string, Row>, id: string, row: Row): void {
  const total: number[] | undefined = rows[id];
  if (!total) rows[id] = [...row] as Row;
  else for (let at = 0; at < row.length; at++) total[at]! += row[at]!;
}

export function addCounts(sums: Record<string, Sums>, counts: Counts): void {
  for (const [id, [hits, tries]] of counts) {
    addRow(sums, id, [1, hits, tries, hits * hits, hits * tries, tries * tries]);
  }
}

export function addProducts(
  products: Record<string, Products>,
  ours: Counts,
  theirs: Counts,
): void {
  for (const [id, [hits, tries]] of ours) {
    const other = theirs.get(id);
    if (!other) continue;
    addRow(products, id, [hits * other[0], hits * other[1], tries * other[0], tries * other[1]]);
  }
}

export function addExample({ examples }: LabTally, id: string, example: Example): void {
  if (example.index < (examples[id]?.index ?? Infinity)) examples[id] = example;
}

/** Adds `part` to `total`, and returns that. */
export function addLabTally(total: LabTally, part: LabTally): LabTally {
  total.games += part.games;
  for (const [id, row] of Object.entries(part.sums)) addRow(total.sums, id, row);
  for (const [id, row] of Object.entries(part.against)) addRow(total.against, id, row);
  for (const [id, row] of Object.entries(part.products)) addRow(total.products, id, row);
  for (const [id, example] of Object.entries(part.examples)) addExample(total, id, example);
  return total;
}
