// Could chance explain it? Each function here gives a two-sided p-value, or judges a set of them.

/** How often a report on a flawless game may flag anything at all. */
export const FALSE_ALARMS = 0.05;

/** The chance that a normal variable is further than `z` from its mean. */
export function normalChance(z: number): number {
  const x = Math.abs(z);
  const density = Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  if (x < 3) {
    let sum = 0;
    for (let term = x, odd = 3; term > 1e-12; term *= (x * x) / odd, odd += 2) sum += term;
    return 1 - 2 * density * sum;
  }
  // Far out the series would lose its digits, and Laplace's continued fraction is quick.
  let fraction = x;
  for (let depth = 40; depth > 0; depth--) fraction = x + depth / fraction;
  return (2 * density) / fraction;
}

/** The `z` that has this chance. */
export function zFor(chance: number): number {
  let z = 0;
  for (let step = 8; step > 1e-6; step /= 2) if (normalChance(z + step) > chance) z += step;
  return z;
}

/**
 * The likelihood ratio's test, with the count moved one toward what is expected. That keeps it at
 * or above the exact binomial chance, however few the tries or lopsided the odds.
 */
export function binomialChance(rate: number, tries: number, expected: number): number {
  const gap = Math.abs(rate - expected) - 1 / tries;
  if (gap <= 0) return 1;
  const near = expected + Math.sign(rate - expected) * gap;
  const surprise =
    near * Math.log(near / expected) + (1 - near) * Math.log((1 - near) / (1 - expected));
  return normalChance(Math.sqrt(2 * tries * Math.max(0, surprise)));
}

/** Holm's method: those of the tests that chance does not explain, given how many there are. */
export function beyondChance<Test extends { readonly chance: number }>(
  tests: readonly Test[],
  falseAlarms = FALSE_ALARMS,
): Test[] {
  const sorted = tests.toSorted((a, b) => a.chance - b.chance);
  const end = sorted.findIndex(({ chance }, rank) => chance > falseAlarms / (tests.length - rank));
  return end < 0 ? sorted : sorted.slice(0, end);
}
