// Which numbers look best: near to the others' strength, for little change.
import type { Contender, Steps } from '../../engine/tuning.ts';
import type { Estimate } from './belief.ts';

export interface Candidate extends Estimate {
  readonly steps: Steps;
  readonly cost: number;
}

/** A gap in log-odds that is as bad as changing one number. It is about 0.75 points of win rate. */
const TOLERANCE = 0.025;

/** In standard deviations. */
const BENEFIT_OF_DOUBT = 1.5;

/** A candidate whose loss is more than this above the best is not worth a game. */
const ALSO_RAN = 1.5;

const LEVELS_TRIED = 200;

/** How bad a candidate is if its pool is to meet at this strength. */
export type Loss = (candidate: Candidate, level: number) => number;

/** Favours what is little known, and so leads the search to try it. */
export const hopefulLoss: Loss = ({ mean, variance, cost }, level) => {
  const gap = Math.abs(mean - level) - BENEFIT_OF_DOUBT * Math.sqrt(variance);
  return cost + (Math.max(0, gap) / TOLERANCE) ** 2;
};

/** Favours what is well known. The designer's own numbers stay until the games speak against them. */
export const soberLoss: Loss = (candidate, level) => {
  const { mean, variance, cost } = candidate;
  if (cost === 0) return hopefulLoss(candidate, level);
  return cost + ((mean - level) ** 2 + variance) / TOLERANCE ** 2;
};

function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): [Item, number] {
  let best: [Item, number] = [items[0]!, Infinity];
  for (const item of items) {
    const value = measure(item);
    if (value < best[1]) best = [item, value];
  }
  return best;
}

/** Only differences count, so a pool meets at whatever strength its members reach most cheaply. */
function levelOf(pool: readonly (readonly Candidate[])[], loss: Loss): number {
  const own = pool.map((candidates) => candidates.find(({ cost }) => cost === 0)!.mean);
  const weakest = Math.min(...own);
  const gap = (Math.max(...own) - weakest) / LEVELS_TRIED;
  const levels = Array.from({ length: LEVELS_TRIED + 1 }, (_, at) => weakest + at * gap);
  const lossAt = (level: number): number =>
    pool.reduce((total, all) => total + leastBy(all, (one) => loss(one, level))[1], 0);
  return leastBy(levels, lossAt)[0];
}

/** Each contender's best candidate, and then those that come close. */
export function shortlists(
  contenders: readonly Contender[],
  candidates: readonly (readonly Candidate[])[],
  loss: Loss,
): Steps[][] {
  const levels = new Map<string, number>();
  for (const pool of new Set(contenders.map(({ pool }) => pool))) {
    const members = candidates.filter((_, at) => contenders[at]!.pool === pool);
    levels.set(pool, levelOf(members, loss));
  }
  return contenders.map(({ pool }, at) => {
    const lossOf = (one: Candidate): number => loss(one, levels.get(pool)!);
    const [, least] = leastBy(candidates[at]!, lossOf);
    return candidates[at]!.filter((one) => lossOf(one) <= least + ALSO_RAN)
      .sort((a, b) => lossOf(a) - lossOf(b))
      .map(({ steps }) => steps);
  });
}
