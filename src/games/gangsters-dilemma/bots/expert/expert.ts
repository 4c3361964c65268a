import { pickByChance } from '../../../../bots/mixing.ts';
import type { Bot } from '../../../../engine/bot.ts';
import { isSecretStep } from '../../round.ts';
import type { GangstersDilemma } from '../../types.ts';
import { bestOf } from '../scores.ts';
import { habitsIn } from './habits.ts';
import { net } from './net.ts';
import { waryPayoffs } from './open-play.ts';
import { mixOf, solverOf, type Solver } from './solve.ts';

/** The budget for one step. */
const TRIALS = 200;

const expertWith = (solver: Solver): Bot<GangstersDilemma> => ({
  choose(decision) {
    const { seat, legal, random } = decision;
    const view = decision.view();
    return isSecretStep(view)
      ? pickByChance(legal, mixOf(solver(view), seat), random)
      : bestOf(legal, waryPayoffs(net, view, seat, legal));
  },
});

export const expert = expertWith(solverOf(net, TRIALS, habitsIn));

/** For measuring what the reading of habits is worth. */
export const unobservant = expertWith(solverOf(net, TRIALS));
