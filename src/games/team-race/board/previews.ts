import type { Seat } from '../../../engine/game.ts';
import type { MoveEvent } from '../events.ts';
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

/** In the order in which the pieces first move. */
export function landingsOf(view: View, seat: Seat, move: Move): Landing[] {
  const { events } = forecast(imagine(view), seat, move);
  const moves = events.filter((event) => event.type === 'move');
  return [...new Set(moves.map((hop) => hop.seat))].map((mover) => {
    const hops = moves.filter((hop) => hop.seat === mover);
    const last = hops.at(-1)!;
    const gain = last.to - hops[0]!.from;
    return { seat: mover, hops, square: last.squares[1], gain };
  });
}

export function cardsDrawnBy(view: View, seat: Seat, move: Move): number {
  const draws = forecast(imagine(view), seat, move).events.filter((event) => event.type === 'draw');
  return draws.reduce((cards, draw) => cards + (draw.seat === seat ? draw.count : 0), 0);
}

/** The class that colours a move by its direction. */
export const toneOf = (gain: number): string =>
  gain === 0 ? 'tr-still' : gain < 0 ? 'tr-loss' : 'tr-gain';
