// The coach is the expert with more trials. It holds a move against what the others could be expected
// to do, by their best play and the habits that they had shown, and never against what they did.
import { chanceAtBest } from '../../../engine/advice.ts';
import type { Appraisal, Coach } from '../../../engine/coach.ts';
import { playsTheSame } from '../../../engine/editions/same.ts';
import type { Seat, Setup } from '../../../engine/game.ts';
import { habitsIn } from '../bots/expert/habits.ts';
import { net } from '../bots/expert/net.ts';
import { openChances, openPayoffs, waryPayoffs } from '../bots/expert/open-play.ts';
import { chancesIn, mixOf, payoffsIn, solverOf } from '../bots/expert/solve.ts';
import { sharesOf } from '../bots/scores.ts';
import { ORIGINAL } from '../edition/original.ts';
import { isSecretStep } from '../round.ts';
import type { GangstersDilemma, Move, View } from '../types.ts';
import { nameOf } from './names.ts';
import { openReason } from './open-reasons.ts';
import { secretReason } from './secret-reasons.ts';

const TRIALS = 1000;
/** A position's worth settles long before its mixes do. */
const QUICK_TRIALS = 80;
const QUICK_SAMPLES = 400;
const LEAST_DOUBT = 0.002;
const NO_HOPE = 0.002;

const solver = solverOf(net, TRIALS, habitsIn);
const quickSolver = solverOf(net, QUICK_TRIALS, habitsIn);

/** Leads hold less often than the net thinks. This power, fitted to experts' games, evens that out. */
const MODESTY = 0.85;

/** Draws each chance towards a fair share of the table. */
function modest(chances: readonly number[], { players }: View): number[] {
  const rivals = players.length - 1;
  return chances.map((chance) => {
    const own = chance ** MODESTY;
    return own / (own + rivals * (Math.max(0, 1 - chance) / rivals) ** MODESTY);
  });
}

/** It advises as the expert plays, but the expert's dislike of holding loot back makes no mistake of that. */
function appraiseInTheOpen(view: View, seat: Seat, legal: readonly Move[]): Appraisal {
  const wary = waryPayoffs(net, view, seat, legal);
  const advised = wary.lastIndexOf(Math.max(...wary));
  const chances = modest(openPayoffs(net, view, seat, legal), view);
  const runnerUp = chances[advised]! * (1 - LEAST_DOUBT);
  return {
    chances: chances.map((chance, at) => (at === advised ? chance : Math.min(chance, runnerUp))),
    doubt: LEAST_DOUBT,
  };
}

const coach: Coach<GangstersDilemma> = {
  chances(view) {
    if (view.cop === null) return view.players.map(() => 1 / view.players.length);
    const chances = isSecretStep(view)
      ? chancesIn(quickSolver(view), QUICK_SAMPLES)
      : openChances(net, view);
    return sharesOf(modest(chances, view));
  },

  appraise(decision) {
    const { seat, legal } = decision;
    const view = decision.view();
    if (!isSecretStep(view)) return appraiseInTheOpen(view, seat, legal);
    const solution = solver(view);
    const mix = mixOf(solution, seat);
    const chances = modest(payoffsIn(solution, seat, TRIALS), view);
    // The parts of an exact mix are equally good, so their spread shows how far off this one is.
    const atBest = chanceAtBest({ chances, mix });
    const errors = chances.filter((_, at) => mix[at]).map((chance) => Math.abs(chance - atBest));
    return { chances, mix, doubt: Math.max(LEAST_DOUBT, ...errors) };
  },

  name: (view, _seat, move) => nameOf(view, move),

  reason(decision, { move, chances }, names) {
    if (Math.max(...chances) < NO_HOPE) return { key: 'coach.noHope' };
    const { seat } = decision;
    const view = decision.view();
    return move.type === 'answer' || 'plan' in move
      ? secretReason({ view, seat, names, solution: solver(view) }, move)
      : openReason(view, seat, move, names);
  },
};

export const coachFor = ({ edition = ORIGINAL }: Setup): Coach<GangstersDilemma> => ({
  ...coach,
  caveat: { key: playsTheSame(edition, ORIGINAL) ? 'coach.caveat' : 'coach.untrained' },
});
