const TAIL = 0.025;

/** Counts less likely than this are dropped, so that a long game stays quick. */
const NEGLIGIBLE = 1e-12;

/** The exact odds of a count to which independent draws each add a little. */
export class CountOdds {
  mean = 0;
  private lowest = 0;
  /** The probability of each count from `lowest` up. */
  private chances = [1];

  /** Takes in a draw, as each amount that it could add and its probability. */
  add(possible: readonly (readonly [amount: number, probability: number])[]): void {
    const byAmount: number[] = [];
    for (const [amount, chance] of possible) byAmount[amount] = (byAmount[amount] ?? 0) + chance;

    const sums = Array<number>(this.chances.length + byAmount.length - 1).fill(0);
    byAmount.forEach((chance, amount) => {
      this.mean += amount * chance;
      this.chances.forEach((before, count) => (sums[count + amount]! += before * chance));
    });
    const first = sums.findIndex((chance) => chance > NEGLIGIBLE);
    const last = sums.findLastIndex((chance) => chance > NEGLIGIBLE);
    this.lowest += first;
    this.chances = sums.slice(first, last + 1);
  }

  /** At most 2.5% of games fall below it, and as many above. */
  usualRange(): [number, number] {
    const { lowest, chances } = this;
    const highest = lowest + chances.length - 1;
    return [lowest + tailLength(chances), highest - tailLength(chances.toReversed())];
  }
}

function tailLength(chances: readonly number[]): number {
  let sum = 0;
  return chances.findIndex((chance) => (sum += chance) > TAIL);
}
