// The search: rounds of games, each planned from all the games before it.
import { seededRandom } from '../../engine/seeded-random.ts';
import type { Contender, Steps } from '../../engine/tuning.ts';
import { Belief } from './belief.ts';
import { costOf, neighboursOf, scattered, untouched } from './candidates.ts';
import { hopefulLoss, shortlists, soberLoss, type Candidate, type Loss } from './choose.ts';
import { learnFrom } from './evidence.ts';
import type { Menus, Trial } from './trial.ts';

interface Search {
  readonly contenders: readonly Contender[];
  readonly games: number;
  readonly seed: string;
  /** Gives the games from `first` up to `end`, in order. The search ends if it gives fewer. */
  readonly play: (
    menus: Menus,
    first: number,
    end: number,
  ) => AsyncIterable<Trial> | Iterable<Trial>;
}

export interface Found {
  /** For each contender. */
  readonly steps: readonly Steps[];
  readonly games: number;
}

interface Stage {
  /** Each round has an equal share of the games. */
  readonly rounds: number;
  /** The most sets of numbers that a character tries in a round. */
  readonly menu: number;
  /** What chooses them. Without one they are drawn by lot. */
  readonly loss?: Loss;
  /** How far, in log-odds, a strength may have moved because the others' numbers did. */
  readonly drift: number;
}

/** Learn what each knob does; try the numbers that might be best; make sure of the best. */
const STAGES: readonly Stage[] = [
  { rounds: 6, menu: 8, drift: 0 },
  { rounds: 20, menu: 3, loss: hopefulLoss, drift: 0.05 },
  { rounds: 14, menu: 1, loss: soberLoss, drift: 0.02 },
];

const ROUNDS = STAGES.reduce((rounds, stage) => rounds + stage.rounds, 0);

export async function search({ contenders, games, seed, play }: Search): Promise<Found> {
  const random = seededRandom(`${seed}/search/menus`);
  const beliefs = contenders.map(() => new Belief());
  // It only grows, by the neighbours of whatever has once looked best.
  const considered = contenders.map(() => new Map<string, Steps>());
  // The answer is one of these, since an ability can do anything at numbers that no game has had.
  const tried = contenders.map(untouched).map((steps) => new Map([[steps.join(), steps]]));

  function widen(at: number, from: Steps): void {
    const contender = contenders[at]!;
    for (const steps of [from, ...neighboursOf(contender, from)]) {
      const key = steps.join();
      if (!considered[at]!.has(key) && contender.allows(steps)) considered[at]!.set(key, steps);
    }
  }

  function bestBy(loss: Loss, count: number, among = considered): Steps[][] {
    const candidates = contenders.map((contender, at) =>
      [...among[at]!.values()].map((steps): Candidate => {
        const { mean, variance } = beliefs[at]!.estimate(steps);
        return { steps, cost: costOf(contender, steps), mean, variance };
      }),
    );
    const best = shortlists(contenders, candidates, loss).map((all) => all.slice(0, count));
    best.forEach(([first], at) => widen(at, first!));
    return best;
  }

  const menusFor = ({ menu, loss }: Stage): Menus =>
    loss
      ? bestBy(loss, menu)
      : contenders.map((contender) => [
          untouched(contender),
          ...Array.from({ length: menu - 1 }, () => scattered(contender, random)),
        ]);

  contenders.forEach((contender, at) => widen(at, untouched(contender)));
  const rounds = STAGES.flatMap((stage) => Array<Stage>(stage.rounds).fill(stage));
  let played = 0;
  for (const [round, stage] of rounds.entries()) {
    if (stage !== rounds[round - 1]) for (const belief of beliefs) belief.loosen(stage.drift);
    const end = Math.floor((games * (round + 1)) / ROUNDS);
    if (end === played) continue;
    for await (const trial of play(menusFor(stage), played, end)) {
      learnFrom(beliefs, trial);
      for (const { contender, steps } of trial.sides.flat())
        tried[contender]!.set(steps.join(), steps);
      played++;
    }
    if (played < end) break;
  }
  return { steps: bestBy(soberLoss, 1, tried).flat(), games: played };
}
