import { pickByChance } from '../../../bots/mixing.ts';
import type { Bot } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { demandOf } from '../demands.ts';
import { afterDeal } from '../market.ts';
import { playerAt } from '../seats.ts';
import type { GangstersDilemma, Move, View } from '../types.ts';
import { answerChances } from './answer.ts';
import { planChances } from './plan.ts';
import { worth, worthAfterTrading } from './worth.ts';

/** Loot that is kept can be seized, so any delivery beats none. */
function merit(view: View, seat: Seat, move: Move): number {
  if (view.phase === 'deliver')
    return move.type === 'deliver' ? demandOf(view, move.demand).points : 0;
  const me = playerAt(view, seat);
  if (!('good' in move)) return worth(me, view);
  const after = afterDeal(view, me, move.type, move.good);
  return move.type === 'loot' ? worthAfterTrading(after, view, view.location) : worth(after, view);
}

/** It mixes its secret choices, and makes the best of its open ones. */
export const normal: Bot<GangstersDilemma> = {
  choose(decision) {
    const { seat, legal, random } = decision;
    const view = decision.view();
    if (view.phase === 'plan') return pickByChance(legal, planChances(view, seat), random);
    if (view.phase === 'interrogation') {
      return pickByChance(legal, answerChances(view, seat), random);
    }
    const merits = legal.map((move) => merit(view, seat, move));
    return legal[merits.indexOf(Math.max(...merits))]!;
  },
};
