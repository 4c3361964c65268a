import { seatsOf, type Seat } from '../../../engine/game.ts';
import { squaresToGo } from '../forecast.ts';
import type { View } from '../types.ts';

/** The one racer who is nearest to winning, unless the lead is shared. */
export function leaderOf(view: View): Seat | undefined {
  if (view.winner !== null) return view.winner;
  if (view.turn === 0) return undefined;
  const distances = seatsOf(view.racers.length).map((seat) => squaresToGo(view, seat));
  const least = Math.min(...distances);
  const first = distances.indexOf(least);
  return first === distances.lastIndexOf(least) ? first + 1 : undefined;
}

/** From 0 at the start to 1 at the finish, whatever the racer's course. */
export function progressOf(view: View, seat: Seat): number {
  const atStart = view.racers.map((racer) => ({ ...racer, place: 1, faceDown: 0 }));
  const whole = squaresToGo({ ...view, racers: atStart }, seat);
  return whole > 0 ? 1 - squaresToGo(view, seat) / whole : 0;
}
