import type { Decision } from '../../../engine/bot.ts';
import type { Appraisal } from '../../../engine/coach.ts';
import { heaviest, mean, weigh, type Effort } from '../bots/search/weigh.ts';
import type { Valuer } from '../bots/value/valuer.ts';
import type { TeamRace } from '../types.ts';

/** More than `expert` takes, since every move gets a verdict and not just the best. */
const EFFORT: Effort = { work: 1200, mostWorlds: 24, shortlist: 8 };

/** For the net's own error, which no number of worlds would mend. */
const LEAST_DOUBT = 0.004;
const STANDARD_ERRORS = 2;

export function appraise(valuer: Valuer, decision: Decision<TeamRace>): Appraisal {
  const weights = weigh(valuer, decision, EFFORT);
  const best = weights[heaviest(weights)]!.study!;
  const studied = weights.flatMap(({ glance, study }) => (study ? { glance, study } : []));

  // A move that was only glanced at would gain about as much from study as the others did.
  const gain = mean(studied.map(({ glance, study }) => mean(study) - glance));
  const ceiling = mean(best) * (1 - LEAST_DOUBT);
  const chances = weights.map(({ glance, study }) =>
    study ? mean(study) : Math.max(0, Math.min(ceiling, glance + gain)),
  );

  const others = studied.filter(({ study }) => study !== best);
  const noise = Math.sqrt(mean(others.map(({ study }) => squaredErrorOfGap(best, study))));
  return { chances, doubt: Math.hypot(LEAST_DOUBT, STANDARD_ERRORS * noise) };
}

/** Two moves share their worlds, so their gap is known better than either of them. */
function squaredErrorOfGap(first: readonly number[], second: readonly number[]): number {
  const gaps = first.map((chance, world) => chance - second[world]!);
  const middle = mean(gaps);
  return mean(gaps.map((gap) => (gap - middle) ** 2)) / (gaps.length - 1);
}
