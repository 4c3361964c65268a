// A beginner. It plays mostly for itself, spends each card at once, overlooks shifts and whatever
// else follows a piece's first move, and often forgets its abilities.
import type { Bot } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { pick } from '../../../engine/random.ts';
import type { Event } from '../events.ts';
import { forecast, imagine, squaresToGo } from '../forecast.ts';
import { areTeammates, seatsFrom } from '../seats.ts';
import type { TeamRace, View } from '../types.ts';

/** How much it cares for a square that each gains. */
const REGARD = { self: 1, teammate: 0.5, frontRunner: -0.9, rival: -0.4 };

/** In squares. */
const WORTH = { double: 2, clumsy: -3, gift: 1, win: 100 };

function regardsOf(view: View, seat: Seat): number[] {
  const seats = seatsFrom(view, 1);
  const rivals = seats.filter((other) => !areTeammates(view, seat, other));
  const leastToGo = Math.min(...rivals.map((rival) => squaresToGo(view, rival)));
  return seats.map((other) => {
    if (!rivals.includes(other)) return other === seat ? REGARD.self : REGARD.teammate;
    return squaresToGo(view, other) === leastToGo ? REGARD.frontRunner : REGARD.rival;
  });
}

function appealOf(events: readonly Event[], regards: readonly number[]): number {
  const moved = new Set<Seat>();
  let appeal = 0;
  const count = (seat: Seat, worth: number): void => void (appeal += worth * regards[seat - 1]!);
  for (const event of events) {
    if (event.type === 'move' && !moved.has(event.seat)) {
      moved.add(event.seat);
      count(event.seat, event.to - event.from);
    } else if (event.type === 'lay') count(event.seat, WORTH[event.token]);
    else if (event.type === 'lift' && !event.isUsedUp) count(event.seat, -WORTH[event.token]);
    else if (event.type === 'give' || event.type === 'handOn') count(event.to, WORTH.gift);
    else if (event.type === 'win') count(event.seat, WORTH.win);
  }
  return appeal;
}

export const easy: Bot<TeamRace> = {
  choose(decision) {
    const { seat, legal, random } = decision;
    if (legal[0]!.verb === 'pick') return pick(legal, random);
    const plain = legal.filter(({ verb }) => verb !== 'use');
    const forgets = plain.length > 0 && plain.length < legal.length && random(2) === 0;
    const moves = forgets ? plain : legal;
    if (moves.length === 1) return moves[0]!;

    const view = decision.view();
    const world = imagine(view);
    const regards = regardsOf(view, seat);
    const appeals = moves.map((move) => appealOf(forecast(world, seat, move).events, regards));
    return moves[appeals.lastIndexOf(Math.max(...appeals))]!;
  },
};
