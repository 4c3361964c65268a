// Markets and deliveries, where nothing is secret any more.
import type { Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { afterDeal, tradesAt } from '../../market.ts';
import { winnerOf } from '../../round.ts';
import { gangstersDilemma as rules } from '../../rules.ts';
import { playerAt } from '../../seats.ts';
import type { Move, Player, State, View } from '../../types.ts';
import { Forecast } from './forecast.ts';

/** The net learned among careful players. Among ordinary ones, loot held back wins this much less. */
const HOLDING_BACK = 0.8;

const isShopping = ({ phase }: View): boolean => phase === 'loot' || phase === 'trade';

export function viewAfter(view: View, seat: Seat, move: Move): View {
  const state = rules.clone(view as State);
  rules.act(state, seat, move, []);
  return state;
}

/** The move that leaves a shopper best off, with no thought for what the others will buy. */
function quickDeal(forecast: Forecast, view: View, seat: Seat): Move {
  const me = playerAt(view, seat);
  const deals = rules.legal(view as State, seat).flatMap((move): [Player, Move][] => {
    const after = 'good' in move ? afterDeal(view, me, move.type, move.good) : me;
    const ends = move.type === 'loot' ? tradesAt(view, view.location, after) : [after];
    return ends.map((end) => [end, move]);
  });
  const moves = new Map(deals);
  return moves.get(forecast.best(seat, [...moves.keys()]).player)!;
}

/** Each seat's chance in a position that is past this round's secrets, or before the next's. */
export function openChances(net: Net, position: View): readonly number[] {
  let view = position;
  let forecast: Forecast | undefined;
  while (isShopping(view)) {
    const seat = view.queue[0]!;
    view = viewAfter(view, seat, quickDeal((forecast ??= new Forecast(net, view)), view, seat));
  }
  if (view.phase === 'over') return view.players.map((_, at) => Number(winnerOf(view) === at + 1));
  return new Forecast(net, view, view.phase !== 'deliver').play();
}

/** The seat's chance after each of these moves. Loot is judged with the best trade to follow. */
export function openPayoffs(net: Net, view: View, seat: Seat, moves: readonly Move[]): number[] {
  return moves.map((move) => {
    const after = viewAfter(view, seat, move);
    if (move.type === 'loot') {
      return Math.max(...openPayoffs(net, after, seat, rules.legal(after as State, seat)));
    }
    return openChances(net, after)[seat - 1]!;
  });
}

/** The same for play outside training, where a delivery is put off only for a strong reason. */
export function waryPayoffs(net: Net, view: View, seat: Seat, moves: readonly Move[]): number[] {
  const isHoldingBack = ({ type }: Move): boolean => type === 'pass' && view.phase === 'deliver';
  return openPayoffs(net, view, seat, moves).map((chance, at) =>
    isHoldingBack(moves[at]!) ? HOLDING_BACK * chance : chance,
  );
}
