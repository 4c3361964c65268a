// One figure for balance: the root mean square of how far win rates are from even.
import { Z_95 } from '../statistics.ts';
import type { Products, Sums } from '../study/tally.ts';
import { normalChance } from './chance.ts';
import { covarianceOf, ratioOf, varianceOf, type Difference } from './estimate.ts';

/** One character's wins, or one side's, under each edition that has it. */
export interface Contender {
  readonly ours?: Sums;
  readonly theirs?: Sums;
  readonly products?: Products;
  /** How many share its wins out, itself included. Their errors go together. */
  readonly among: number;
}

interface SpreadChange extends Difference {
  readonly before: number;
  readonly after: number;
}

/** Luck alone scatters win rates. That much is taken off, so fewer games don't look less fair. */
function meanSquare(rates: readonly Sums[], even: number): number {
  const squares = rates.map(
    (sums) => (ratioOf(sums) - even) ** 2 - (varianceOf(sums) * sums[0]) / (sums[0] - 1),
  );
  return Math.max(0, squares.reduce((sum, square) => sum + square) / rates.length);
}

/** Our spread less theirs. Every rate must rest on two games or more. */
export function spreadChange(
  contenders: readonly Contender[],
  even: number,
  games: number,
): SpreadChange | undefined {
  const allOurs = contenders.flatMap(({ ours }) => (ours ? [ours] : []));
  const allTheirs = contenders.flatMap(({ theirs }) => (theirs ? [theirs] : []));
  if (allOurs.length < 2 || allTheirs.length < 2) return undefined;

  // The delta method. Its slopes are those seen, which luck steepens, so it is wide near even.
  let variance = 0;
  for (const { ours, theirs, products, among } of contenders) {
    const a = ours ? (2 * (ratioOf(ours) - even)) / allOurs.length : 0;
    const b = theirs ? (2 * (ratioOf(theirs) - even)) / allTheirs.length : 0;
    const apart = a * a * cautiousVariance(ours) + b * b * cautiousVariance(theirs);
    const shared = ours && theirs ? 2 * a * b * covarianceOf(ours, theirs, products) : 0;
    variance += ((apart - shared) * among) / Math.max(1, among - 1);
  }

  const [squareAfter, squareBefore] = [meanSquare(allOurs, even), meanSquare(allTheirs, even)];
  const [after, before] = [Math.sqrt(squareAfter), Math.sqrt(squareBefore)];
  const error = Math.sqrt(variance);
  const value = after - before;
  // Two roots differ by their squares' difference over their sum, and never by more than its root.
  const reach = Z_95 * error;
  const margin = reach && reach / Math.max(after + before, Math.sqrt(reach));
  const chance = value === 0 ? 1 : normalChance((squareAfter - squareBefore) / error);
  return { before, after, value, interval: [value - margin, value + margin], games, chance };
}

/** As if one more game had gone the other way: winning every game so far is no proof. */
const cautiousVariance = (sums: Sums | undefined): number =>
  sums ? varianceOf(sums) + 1 / sums[2] ** 2 : 0;
