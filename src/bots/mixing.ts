// For games in which a bot that can be predicted can be beaten.
import type { Random } from '../engine/random.ts';

const RESOLUTION = 1 << 20;

/** A number from 0 up to 1. */
export const fraction = (random: Random): number => random(RESOLUTION) / RESOLUTION;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/**
 * Turns scores into chances that add up to 1. A score lower by `temperature` is e times less
 * likely, and a share of `floor` is spread evenly so that nothing is ruled out.
 */
export function chancesFor(scores: readonly number[], temperature: number, floor = 0): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp((score - best) / temperature));
  const total = sum(weights);
  return weights.map((weight) => ((1 - floor) * weight) / total + floor / scores.length);
}

export function pickByChance<Item>(
  items: readonly Item[],
  chances: readonly number[],
  random: Random,
): Item {
  let left = fraction(random);
  return items.find((_, index) => (left -= chances[index]!) < 0) ?? items.at(-1)!;
}

/** Turns any score into a chance. */
export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));
