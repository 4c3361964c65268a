export const Z_95 = 1.959964;

/** The 95% Wilson interval of a rate. Unlike the textbook one, it holds near 0 and 1. */
export function rateInterval(successes: number, trials: number): [low: number, high: number] {
  const rate = successes / trials;
  const spread = (Z_95 * Z_95) / trials;
  const centre = (rate + spread / 2) / (1 + spread);
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / trials)) / (1 + spread);
  return [successes === 0 ? 0 : centre - margin, successes === trials ? 1 : centre + margin];
}

/** The 95% interval of a mean, from the sum of many values and the sum of their squares. */
export function meanInterval(
  total: number,
  squares: number,
  count: number,
): [low: number, high: number] {
  const mean = total / count;
  const margin = Z_95 * Math.sqrt(Math.max(0, squares / count - mean * mean) / count);
  return [mean - margin, mean + margin];
}
