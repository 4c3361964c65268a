import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { bounceIn } from '../bounce.ts';
import type { Track } from '../edition/types.ts';
import type { Event, MoveEvent } from '../events.ts';
import { favourIn, forecast, imagine, squaresToGo } from '../forecast.ts';
import { narrate } from '../narrate.ts';
import { areTeammates } from '../seats.ts';
import type { Move, View } from '../types.ts';
import { seen } from '../view.ts';
import type { RaceScene } from './scene.ts';

/** Shifts that resolve can run in a circle until the turn is cut off. */
export const MOST_PREVIEWED = 60;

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

/** A forecast in words. The cards that it draws are made up, so they are only counted. */
export const outcomeOf = (
  events: readonly Event[],
  { view, names }: Pick<RaceScene, 'view' | 'names'>,
): Phrase[] =>
  events
    .slice(0, MOST_PREVIEWED)
    .flatMap((event) => narrate(seen(event, null), names, view.edition) ?? []);

/** Where the keyboard starts: on the leading rival for a blow, and else on the leading teammate. */
export function likeliestTarget(
  view: View,
  seat: Seat,
  targets: ReadonlyMap<Seat, readonly Move[]>,
): Seat {
  const byLead = [...targets.keys()].sort((a, b) => squaresToGo(view, a) - squaresToGo(view, b));
  const fitting = byLead.find((target) => {
    const events = eventsAfter(view, seat, targets.get(target)![0]!);
    const isBlow = events.map((event) => favourIn(event, target)).find(Boolean) === -1;
    return isBlow !== areTeammates(view, seat, target);
  });
  return fitting ?? byLead[0]!;
}

/** What stands before a landing's square. */
export const arrowFor = (track: Track, hops: readonly MoveEvent[]): string =>
  hops.some((hop) => bounceIn(track, hop)) ? '↶' : '→';

/** The class that colours a move by its direction. */
export const toneOf = (gain: number): string =>
  gain === 0 ? 'tr-still' : gain < 0 ? 'tr-loss' : 'tr-gain';
