import type { Seat } from '../../../engine/game.ts';
import type { Event, MoveEvent } from '../events.ts';
import { forecast, imagine } from '../forecast.ts';
import type { Move, View } from '../types.ts';

/** Where a move leaves one piece, if nobody answers it. */
export interface Landing {
  readonly seat: Seat;
  readonly hops: readonly MoveEvent[];
  readonly square: number;
  /** In places, so that it is positive for a piece on its way home too. */
  readonly gain: number;
}

export const eventsAfter = (view: View, seat: Seat, move: Move): Event[] =>
  forecast(imagine(view), seat, move).events;

export const landingsOf = (view: View, seat: Seat, move: Move): Landing[] =>
  landingsIn(eventsAfter(view, seat, move));

/** In the order in which the pieces first move. */
export function landingsIn(events: readonly Event[]): Landing[] {
  const moves = events.filter((event) => event.type === 'move');
  return [...new Set(moves.map((hop) => hop.seat))].map((mover) => {
    const hops = moves.filter((hop) => hop.seat === mover);
    const last = hops.at(-1)!;
    const gain = last.to - hops[0]!.from;
    return { seat: mover, hops, square: last.squares[1], gain };
  });
}

export function cardsDrawnIn(events: readonly Event[], seat: Seat): number {
  const draws = events.filter((event) => event.type === 'draw');
  return draws.reduce((cards, draw) => cards + (draw.seat === seat ? draw.count : 0), 0);
}

/** The class that colours a move by its direction. */
export const toneOf = (gain: number): string =>
  gain === 0 ? 'tr-still' : gain < 0 ? 'tr-loss' : 'tr-gain';
