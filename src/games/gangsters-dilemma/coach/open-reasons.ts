// Why a choice at a market, or before the Boss, is the best.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { bestOf } from '../bots/scores.ts';
import { net } from '../bots/expert/net.ts';
import { openPayoffs, viewAfter } from '../bots/expert/open-play.ts';
import { canPay, demandOf, faceUp } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import type { Demand } from '../edition/types.ts';
import { afterDeal } from '../market.ts';
import { inPoints } from '../phrases.ts';
import { gangstersDilemma as rules } from '../rules.ts';
import { fromCopsLeft, playerAt } from '../seats.ts';
import type { Good, MarketAction, Move, PlanMove, State, View } from '../types.ts';
import { approach, completion, costOfAGood, distanceTo, nearest, wins } from './progress.ts';

/** A demand is within reach if it lacks no more than a good and this much cash. */
const A_LITTLE_CASH = 2;

const payable = (view: View, seat: Seat): Demand[] =>
  faceUp(view).filter((demand) => canPay(playerAt(view, seat), demand));

type OpenMove = Exclude<Move, PlanMove | { type: 'answer' }>;

export function openReason(
  view: View,
  seat: Seat,
  move: OpenMove,
  names: readonly string[],
): Phrase {
  if (move.type === 'deliver') return whyDeliver(view, seat, demandOf(view, move.demand), names);
  if (move.type !== 'pass') return whyDeal(view, seat, move);
  return view.phase === 'deliver' ? whyKeep(view, seat, names) : whyNoTrade(view, seat);
}

function whyDeal(view: View, seat: Seat, move: { type: MarketAction; good: Good }): Phrase {
  const before = playerAt(view, seat);
  const isSale = move.type === 'sell';
  const what: Phrase = isSale
    ? { key: 'coach.what.cash', values: { cash: editionOf(view).prices.sell } }
    : { key: `coach.what.${move.good}` };
  const change = { what, before, after: afterDeal(view, before, move.type, move.good) };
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
  const after = afterDeal(view, playerAt(looted, seat), trade.type, trade.good);
  const isForCash = trade.type === 'sell' && 'good' in move && trade.good === move.good;
  return (
    completion(view, { what: { key: 'coach.what.trade' }, before, after }) ??
    (isForCash ? { key: 'coach.toSell', values: { cash: editionOf(view).prices.sell } } : undefined)
  );
}

function whyNoTrade(view: View, seat: Seat): Phrase {
  const ready = nearest(view, playerAt(view, seat), payable(view, seat));
  return ready
    ? { key: 'coach.ready', values: { points: ready.points } }
    : { key: 'coach.noBargain' };
}

function whyDeliver(view: View, seat: Seat, demand: Demand, names: readonly string[]): Phrase {
  if (wins(view, playerAt(view, seat), demand)) return { key: 'coach.deliver.wins' };
  const { points } = demand;
  const rival = view.queue.slice(1).find((other) => canPay(playerAt(view, other), demand));
  return rival
    ? { key: 'coach.deliver.first', values: { ...inPoints(points), name: names[rival - 1]! } }
    : { key: 'coach.deliver.safe', values: inPoints(points) };
}

function whyKeep(view: View, seat: Seat, names: readonly string[]): Phrase {
  const deck = view.deck.map((id) => demandOf(view, id));
  const threat = fromCopsLeft(view).find((other) => {
    const rival = playerAt(view, other);
    return other !== seat && deck.some((one) => canPay(rival, one) && wins(view, rival, one));
  });
  if (threat) return { key: 'coach.keep.threat', values: { name: names[threat - 1]! } };

  const me = playerAt(view, seat);
  const onOffer = Math.max(...payable(view, seat).map(({ points }) => points));
  const bigger = nearest(
    view,
    me,
    faceUp(view).filter(({ points }) => points > onOffer),
  );
  return bigger && distanceTo(view, me, bigger) <= costOfAGood(view) + A_LITTLE_CASH
    ? { key: 'coach.keep.bigger', values: { points: bigger.points } }
    : { key: 'coach.keep.later', values: inPoints(onOffer) };
}
