// A side wins in proportion to e to the sum of its characters' strengths.
import type { Belief } from './belief.ts';
import type { Trial } from './trial.ts';

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Shares one game's surprise among its characters: most to those that are least known. */
export function learnFrom(beliefs: readonly Belief[], { sides, winner }: Trial): void {
  if (winner === undefined) return;
  const estimates = sides.map((side) =>
    side.map(({ contender, steps }) => beliefs[contender]!.estimate(steps)),
  );
  const odds = estimates.map((side) => Math.exp(sum(side.map(({ mean }) => mean))));
  const doubt = sum(estimates.flat().map(({ variance }) => variance));

  sides.forEach((side, index) => {
    const chance = odds[index]! / sum(odds);
    const information = chance * (1 - chance);
    const damping = 1 + information * doubt;
    const surprise = Number(index === winner) - chance;
    for (const { contender, steps } of side) {
      beliefs[contender]!.learn(steps, surprise / damping, information / damping);
    }
  });
}
