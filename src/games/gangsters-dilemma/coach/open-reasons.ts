// Why a choice at a market, or before the Boss, is the best.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { bestOf } from '../bots/scores.ts';
import { net } from '../bots/expert/net.ts';
import { openPayoffs, viewAfter } from '../bots/expert/open-play.ts';
import { deliverable } from '../deliveries.ts';
import { canPay } from '../demands.ts';
import { afterDeal } from '../market.ts';
import { BUYING_PRICE, SELLING_PRICE } from '../numbers.ts';
import { gangstersDilemma as rules } from '../rules.ts';
import { fromCopsLeft, playerAt } from '../seats.ts';
import type { DemandId, Good, MarketAction, Move, PlanMove, State, View } from '../types.ts';
import { approach, completion, distanceTo, nearest, pointsOf, wins } from './progress.ts';

/** A demand that lacks no more than a good and a little cash. */
const WITHIN_REACH = BUYING_PRICE + 2;

type OpenMove = Exclude<Move, PlanMove | { type: 'answer' }>;

export function openReason(
  view: View,
  seat: Seat,
  move: OpenMove,
  names: readonly string[],
): Phrase {
  if (move.type === 'deliver') return whyDeliver(view, seat, move.demand, names);
  if (move.type !== 'pass') return whyDeal(view, seat, move);
  return view.phase === 'deliver' ? whyKeep(view, seat, names) : whyNoTrade(view, seat);
}

function whyDeal(view: View, seat: Seat, move: { type: MarketAction; good: Good }): Phrase {
  const before = playerAt(view, seat);
  const isSale = move.type === 'sell';
  const what: Phrase = isSale
    ? { key: 'coach.what.cash', values: { cash: SELLING_PRICE } }
    : { key: `coach.what.${move.good}` };
  const change = { what, before, after: afterDeal(before, move.type, move.good) };
  const fallback = isSale
    ? { key: 'coach.safeCash' }
    : { key: 'coach.gain.stock', values: { what } };
  return (
    completion(view, change) ??
    (move.type === 'loot' ? withNextTrade(view, seat, move) : undefined) ??
    approach(view, change) ??
    fallback
  );
}

/** Loot may be taken for the sake of the trade that follows it. */
function withNextTrade(view: View, seat: Seat, move: Move): Phrase | undefined {
  const looted = viewAfter(view, seat, move);
  const trades = rules.legal(looted as State, seat);
  const trade = bestOf(trades, openPayoffs(net, looted, seat, trades));
  if (!('good' in trade)) return undefined;
  const before = playerAt(view, seat);
  const after = afterDeal(playerAt(looted, seat), trade.type, trade.good);
  const isForCash = trade.type === 'sell' && 'good' in move && trade.good === move.good;
  return (
    completion(view, { what: { key: 'coach.what.trade' }, before, after }) ??
    (isForCash ? { key: 'coach.toSell', values: { cash: SELLING_PRICE } } : undefined)
  );
}

function whyNoTrade(view: View, seat: Seat): Phrase {
  const ready = nearest(playerAt(view, seat), deliverable(view, seat));
  return ready
    ? { key: 'coach.ready', values: { points: pointsOf(ready) } }
    : { key: 'coach.noBargain' };
}

function whyDeliver(view: View, seat: Seat, id: DemandId, names: readonly string[]): Phrase {
  if (wins(playerAt(view, seat), id)) return { key: 'coach.deliver.wins' };
  const points = pointsOf(id);
  const rival = view.queue.slice(1).find((other) => canPay(playerAt(view, other), id));
  return rival
    ? { key: 'coach.deliver.first', values: { points, name: names[rival - 1]! } }
    : { key: 'coach.deliver.safe', values: { points } };
}

function whyKeep(view: View, seat: Seat, names: readonly string[]): Phrase {
  const threat = fromCopsLeft(view).find((other) => {
    const rival = playerAt(view, other);
    return other !== seat && view.deck.some((id) => canPay(rival, id) && wins(rival, id));
  });
  if (threat) return { key: 'coach.keep.threat', values: { name: names[threat - 1]! } };

  const me = playerAt(view, seat);
  const onOffer = Math.max(...deliverable(view, seat).map(pointsOf));
  const bigger = nearest(
    me,
    view.demands.filter((id) => pointsOf(id) > onOffer),
  );
  return bigger && distanceTo(me, bigger) <= WITHIN_REACH
    ? { key: 'coach.keep.bigger', values: { points: pointsOf(bigger) } }
    : { key: 'coach.keep.later', values: { points: onOffer } };
}
