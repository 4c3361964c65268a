// It plays like someone in their first game: greedy, trusting, and a creature of habit.
import { chancesFor, pickByChance, sum } from '../../../bots/mixing.ts';
import type { Bot } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { deliverable } from '../deliveries.ts';
import { canPay, demandOf, faceUp, lacking } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import type { Demand } from '../edition/types.ts';
import { countLoot } from '../goods.ts';
import { afterDeal } from '../market.ts';
import { isSecretStep } from '../round.ts';
import { playerAt } from '../seats.ts';
import type { Answer, GangstersDilemma, Location, Move, View } from '../types.ts';
import { bestOf } from './scores.ts';
import { gainAt, worth } from './worth.ts';

// Leanings are roughly in points.
const TEMPERATURE = 0.8;
const LURE_OF_A_DOLLAR = 0.35;
const FORCE_OF_HABIT = 0.8;
const LEANINGS: Record<Answer, number> = { silent: 0.8, talk: 0, bribe: -1.2 };

/** It has eyes only for the demand that is worth most, however far off that is. */
function tunnelVision(view: View): View {
  const points = faceUp(view).map((demand) => demand.points);
  return { ...view, demands: [bestOf(view.demands, points)] };
}

/** It goes for the money and the goods, or back where it was, and never asks where the cop is. */
function pullOf(view: View, seat: Seat, location: Location): number {
  const wasHere = view.pastRounds.at(-1)?.plans[seat - 1]!.includes(location);
  const lure = LURE_OF_A_DOLLAR * view.cash[location - 1]! + (wasHere ? FORCE_OF_HABIT : 0);
  return lure + gainAt(tunnelVision(view), playerAt(view, seat), location, 0);
}

/** As the cop it guards the money and the scenes of the last crimes, whoever has the loot. */
function suspicionOf(view: View, location: Location): number {
  const wasBusy = view.pastRounds.at(-1)?.plans.some((plan) => plan.includes(location));
  return LURE_OF_A_DOLLAR * view.cash[location - 1]! + (wasBusy ? FORCE_OF_HABIT : 0);
}

/** One good short of a bigger demand, it would rather wait for that than deliver. */
function isHoldingOut(view: View, seat: Seat): boolean {
  const me = playerAt(view, seat);
  const onOffer = Math.max(...deliverable(view, seat).map((id) => demandOf(view, id).points));
  const isTempting = (demand: Demand): boolean =>
    demand.points > onOffer && countLoot(lacking(me, demand).loot) === 1;
  return me.score + onOffer < editionOf(view).winningScore && faceUp(view).some(isTempting);
}

function leaningTo(view: View, seat: Seat, move: Move): number {
  const me = playerAt(view, seat);
  switch (move.type) {
    case 'visit':
      return pullOf(view, seat, move.plan[0]!);
    case 'patrol':
      return sum(move.plan.map((location) => suspicionOf(view, location)));
    case 'answer':
      return LEANINGS[move.answer] + FORCE_OF_HABIT * view.pastAnswers[seat - 1]![move.answer];
    case 'loot':
      return worth(afterDeal(view, me, move.type, move.good), tunnelVision(view));
    case 'buy':
    case 'sell': {
      // It sees the point of a trade only when that fills its demand on the spot.
      const after = afterDeal(view, me, move.type, move.good);
      const demands = faceUp(tunnelVision(view));
      return demands.some((demand) => canPay(after, demand) && !canPay(me, demand)) ? 1 : -1;
    }
    case 'deliver':
      return isHoldingOut(view, seat) ? -1 : demandOf(view, move.demand).points;
    case 'pass':
      return 0;
  }
}

export const easy: Bot<GangstersDilemma> = {
  choose(decision) {
    const { seat, legal, random } = decision;
    const view = decision.view();
    const leanings = legal.map((move) => leaningTo(view, seat, move));
    return isSecretStep(view)
      ? pickByChance(legal, chancesFor(leanings, TEMPERATURE), random)
      : bestOf(legal, leanings);
  },
};
