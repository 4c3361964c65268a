import type { Decision } from '../../../engine/bot.ts';
import type { Appraisal } from '../../../engine/coach.ts';
import { heaviest, mean, weigh, type Effort } from '../bots/search/weigh.ts';
import type { Judge } from '../bots/search/ration.ts';
import type { TeamRace } from '../types.ts';

/** Studied moves times all moves times seats. At a table of six, that is nearly always every move. */
const STUDY = 4500;
const SHORTEST_LIST = 6;
/** Keeps a move that was not studied from being advised. */
const UNSTUDIED_SHARE = 0.995;

/** Allowed for the net's own error in an even race. No number of worlds would mend it. */
const NET_ERROR = 0.015;
const STANDARD_ERRORS = 2.5;

/** An error in the lead matters less as a race is decided. */
const netErrorAt = (chance: number): number => NET_ERROR * 4 * chance * (1 - chance);

/** More than `expert` takes: a move that looks poor may be the first half of a good pair. */
function effortFor(decision: Decision<TeamRace>): Effort {
  const affordable = Math.floor(STUDY / (decision.legal.length * decision.view().racers.length));
  return { work: 2400, mostWorlds: 32, shortlist: Math.max(SHORTEST_LIST, affordable) };
}

export function appraise(valuer: Judge, decision: Decision<TeamRace>): Appraisal {
  const weights = weigh(valuer, decision, effortFor(decision));
  const best = weights[heaviest(weights)]!.study!;
  const studied = weights.flatMap(({ glance, study }) => (study ? { glance, study } : []));

  // A move that was only glanced at may still be followed by the best second action.
  const gain = Math.max(...studied.map(({ glance, study }) => mean(study) - glance));
  const ceiling = mean(best) * UNSTUDIED_SHARE;
  const chances = weights.map(({ glance, study }) =>
    study ? mean(study) : Math.max(0, Math.min(ceiling, glance + gain)),
  );

  const unproven = studied.filter(({ study }) => !isSurelyWorse(study, best));
  const widestGap = Math.max(...unproven.map(({ study }) => mean(best) - mean(study)));
  return { chances, doubt: Math.max(netErrorAt(mean(best)), widestGap) };
}

/** Two moves share their worlds, so their gap is known better than either of them. */
function isSurelyWorse(study: readonly number[], best: readonly number[]): boolean {
  const gaps = best.map((chance, world) => chance - study[world]!);
  const gap = mean(gaps);
  const squaredError = mean(gaps.map((each) => (each - gap) ** 2)) / (gaps.length - 1);
  return gap > netErrorAt(mean(best)) + STANDARD_ERRORS * Math.sqrt(squaredError);
}
