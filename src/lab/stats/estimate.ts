// Figures with their 95% intervals. The unit is always the game, however much is counted in one.
import { rateInterval, Z_95 } from '../statistics.ts';
import type { Products, Sums } from '../study/tally.ts';
import { binomialChance, normalChance } from './chance.ts';

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly value: number;
  readonly interval: Interval;
  /** How many games it rests on. */
  readonly games: number;
}

/** A gap between two editions, and the chance of such a gap between equals. */
export interface Difference extends Estimate {
  readonly chance: number;
}

const NO_PRODUCTS: Products = [0, 0, 0, 0];

export const ratioOf = ([, hits, tries]: Sums): number => hits / tries;

/** The sum over games of (hits − ratio × tries)². */
const scatter = ([, , , hh, ht, tt]: Sums, ratio: number): number =>
  Math.max(0, hh - 2 * ratio * ht + ratio * ratio * tt);

/** The sum over seeds of (our hits − a × our tries) × (their hits − b × their tries). */
const together = ([hh, ht, th, tt]: Products, a: number, b: number): number =>
  hh - b * ht - a * th + a * b * tt;

export const varianceOf = (sums: Sums): number => scatter(sums, ratioOf(sums)) / sums[2] ** 2;

export const covarianceOf = (ours: Sums, theirs: Sums, products = NO_PRODUCTS): number =>
  together(products, ratioOf(ours), ratioOf(theirs)) / (ours[2] * theirs[2]);

/** Student's t, by the start of its series about the normal. */
function tFor(games: number): number {
  const [z, freedom] = [Z_95, games - 1];
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  return z + (z ** 3 + z) / (4 * freedom) + second;
}

/**
 * How many independent tries these are worth. With one try a game, it is their number. With several
 * it follows from how much the games differ, and until that shows, a game's tries count as one.
 */
function effectiveTries(sums: Sums): number {
  const [, hits, tries, , , triesByTries] = sums;
  const rate = hits / tries;
  const caution = 0.5;
  const found = scatter(sums, rate) + (caution * triesByTries) / tries;
  return (tries * (tries * rate * (1 - rate) + caution)) / found;
}

/** A share from 0 to 1, with Wilson's interval. */
export function rateOf(sums: Sums | undefined): Estimate | undefined {
  if (!sums?.[2]) return undefined;
  const [games, hits, tries] = sums;
  const size = effectiveTries(sums);
  return { value: hits / tries, interval: rateInterval((hits / tries) * size, size), games };
}

/** The chance of a rate this far from `expected`, if that is the true one. */
export function chanceOfRate(sums: Sums, expected: number): number {
  const [games, hits, tries] = sums;
  const chance = binomialChance(hits / tries, effectiveTries(sums), expected);
  if (tries === games || chance === 1) return chance;
  // A lucky run also scatters less about its own rate, so the scatter about `expected` must agree.
  const z = (hits - expected * tries) / Math.sqrt(scatter(sums, expected));
  return Math.max(chance, normalChance(z));
}

/** Hits a try, such as questions a turn. One game alone gives no interval, and so no estimate. */
export function meanOf(sums: Sums | undefined): Estimate | undefined {
  if (!sums || sums[0] < 2 || sums[2] === 0) return undefined;
  const [games, hits, tries] = sums;
  const value = hits / tries;
  const margin = (tFor(games) * Math.sqrt((scatter(sums, value) * games) / (games - 1))) / tries;
  return { value, interval: [Math.max(0, value - margin), value + margin], games };
}

/** Our figure less theirs, on the same seeds. */
export function differenceOf(ours: Sums, theirs: Sums, products = NO_PRODUCTS): Difference {
  const [a, b] = [ratioOf(ours), ratioOf(theirs)];
  const games = Math.min(ours[0], theirs[0]);
  const variance = varianceOf(ours) + varianceOf(theirs) - 2 * covarianceOf(ours, theirs, products);
  // As if one more seed had gone each way: seeds that agree so far are no proof that all do.
  const caution = 2 / (ours[2] * theirs[2]);
  const margin = tFor(Math.max(2, games)) * Math.sqrt(Math.max(0, variance) + caution);

  // The test takes its scatter from the editions being equal, so that it holds for few games too.
  const pooled = (ours[1] + theirs[1]) / (ours[2] + theirs[2]);
  const gap = ours[1] - pooled * ours[2] - (theirs[1] - pooled * theirs[2]);
  const noise =
    scatter(ours, pooled) + scatter(theirs, pooled) - 2 * together(products, pooled, pooled);
  const chance = a === b || noise <= 0 ? 1 : normalChance(gap / Math.sqrt(noise));
  return { value: a - b, interval: [a - b - margin, a - b + margin], games, chance };
}

/** The value that `share` of the games stay within. `counts` is ascending by value. */
export function quantileOf(
  counts: readonly (readonly [value: number, games: number])[],
  share: number,
): Estimate | undefined {
  const games = counts.reduce((sum, [, count]) => sum + count, 0);
  if (games === 0) return undefined;
  const atRank = (rank: number): number => {
    let seen = 0;
    return (counts.find(([, count]) => (seen += count) >= rank) ?? counts.at(-1)!)[0];
  };
  const rank = games * share;
  const margin = Z_95 * Math.sqrt(rank * (1 - share));
  const interval: Interval = [atRank(Math.floor(rank - margin)), atRank(rank + margin + 1)];
  return { value: atRank(rank), interval, games };
}

export const shifted = ({ value, interval, games }: Estimate, by: number): Estimate => ({
  value: value + by,
  interval: [interval[0] + by, interval[1] + by],
  games,
});
