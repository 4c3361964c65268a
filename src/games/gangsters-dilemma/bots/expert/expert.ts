import { fraction, pickByChance } from '../../../../bots/mixing.ts';
import type { Bot } from '../../../../engine/bot.ts';
import type { Random } from '../../../../engine/random.ts';
import { isSecretStep } from '../../round.ts';
import type { GangstersDilemma, View } from '../../types.ts';
import { normal } from '../normal.ts';
import { bestOf } from '../scores.ts';
import { habitsIn } from './habits.ts';
import { net } from './net.ts';
import { waryPayoffs } from './open-play.ts';
import { mixOf, solverOf, type Solver } from './solve.ts';

/** The budget for one step. */
const TRIALS = 200;

/**
 * Good players can deadlock, with one great heap of loot going round and every cop guarding the good
 * that it lacks. So after this many rounds, a share of the plans are made as `normal` makes them.
 */
const PATIENCE = 25;
const RESTLESSNESS = 0.25;

const isRestless = ({ phase, round }: View, random: Random): boolean =>
  phase === 'plan' && round > PATIENCE && fraction(random) < RESTLESSNESS;

const expertWith = (solver: Solver): Bot<GangstersDilemma> => ({
  choose(decision) {
    const { seat, legal, random } = decision;
    const view = decision.view();
    if (isRestless(view, random)) return normal.choose(decision);
    return isSecretStep(view)
      ? pickByChance(legal, mixOf(solver(view), seat), random)
      : bestOf(legal, waryPayoffs(net, view, seat, legal));
  },
});

export const expert = expertWith(solverOf(net, TRIALS, habitsIn));

/** For measuring what the reading of habits is worth. */
export const unobservant = expertWith(solverOf(net, TRIALS));
