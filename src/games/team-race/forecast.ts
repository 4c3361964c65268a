// What a move would lead to, for the board's previews, standing answers and the bot.
import type { Seat } from '../../engine/game.ts';
import { courseOf } from './abilities/roster.ts';
import type { Effect } from './effects.ts';
import type { Event } from './events.ts';
import { PASS } from './moves.ts';
import { teamRace } from './rules.ts';
import { lastPlaceOf, shareOf } from './track.ts';
import type { Move, State, View } from './types.ts';
import { clone, sample } from './view.ts';

export interface Forecast {
  readonly race: State;
  readonly events: Event[];
}

/** A world to forecast in. Nobody else plays a card in a forecast, so any deal will do. */
export const imagine = (view: View): State => sample(view, () => 0);

/**
 * Follows the move's own chain, with everyone declining what they may. It stops at a die, at the
 * next action, and at a question that can't be declined or that is for `stopsFor`.
 */
export function forecast(world: State, seat: Seat, move: Move, stopsFor?: Seat): Forecast {
  const race = clone(world);
  const events: Event[] = [];
  race.stack = race.stack.slice(-1);
  teamRace.act(race, seat, move, events);
  return settle({ race, events }, stopsFor);
}

export function settle({ race, events }: Forecast, stopsFor?: Seat): Forecast {
  for (let effect; (effect = race.stack.at(-1)) && !isHalt(effect);) {
    const next = teamRace.next(race);
    if (next.type === 'chance') {
      teamRace.resolve(race, next.bag[0]!, events);
    } else if (next.type === 'decide') {
      const seat = next.seats[0]!;
      if (seat === stopsFor || teamRace.legal(race, seat).at(-1) !== PASS) break;
      teamRace.act(race, seat, PASS, events);
    }
  }
  return { race, events };
}

const isHalt = ({ type }: Effect): boolean =>
  type === 'die' || type === 'actions' || type === 'cast';

/** Whether an event does its target good (1), harm (−1), or neither. */
export function favourIn(event: Event, target: Seat): number {
  if (!('seat' in event) || event.seat !== target) return 0;
  if (event.type === 'move') return Math.sign(event.distance);
  return event.type === 'steal' || (event.type === 'lay' && event.token === 'clumsy') ? -1 : 0;
}

/** How many squares a piece has left to win, whatever its course. */
export function squaresToGo(race: State | View, seat: Seat): number {
  const { track } = race.edition;
  const { place, faceDown } = race.racers[seat - 1]!;
  const { turnsRound, laps } = courseOf(race, seat);
  if (!laps) return lastPlaceOf(track, turnsRound) - place;
  const lapsLeft = laps.count - (typeof faceDown === 'number' ? faceDown : faceDown.length);
  return lapsLeft * (shareOf(track, laps.percent) - 1) - (place - 1);
}
