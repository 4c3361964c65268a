import { sum } from '../../../bots/mixing.ts';

/** The item with the highest score. Of equals it is the last, since a pass is listed last. */
export const bestOf = <Item>(items: readonly Item[], scores: readonly number[]): Item =>
  items[scores.lastIndexOf(Math.max(...scores))]!;

/** Scales the weights so that they add up to 1. */
export function sharesOf(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
