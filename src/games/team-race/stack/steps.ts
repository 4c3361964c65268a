// The three things that an effect can be: a step that just happens, a decision, or a draw of lots.
import type { Seat } from '../../../engine/game.ts';
import type { Effect, EffectOf, Effects } from '../effects.ts';
import type { Event } from '../events.ts';
import type { Move, Outcome, Racer, State } from '../types.ts';

/** Leaves the effect on the stack, for a player or for chance. */
export const WAIT = 'wait';

/** Each function may change the state, and returns the effects that follow at once. */
export interface Step<E extends Effect> {
  readonly run: (race: State, effect: E, events: Event[]) => Effects | typeof WAIT;
  /** What there is to draw from. A step that waits without one waits for the effect's seat. */
  readonly bag?: (race: State, effect: E) => readonly Outcome[] | undefined;
  readonly drawn?: (race: State, effect: E, outcome: Outcome, events: Event[]) => Effects;
  readonly legal?: (race: State, effect: E) => readonly Move[];
  readonly answered?: (race: State, effect: E, move: Move, events: Event[]) => Effects;
}

export type Steps<Type extends Effect['type']> = { readonly [T in Type]: Step<EffectOf<T>> };

export const racerAt = (race: State, seat: Seat): Racer => race.racers[seat - 1]!;

export function win(race: State, seat: Seat, events: Event[]): Effects {
  race.winner = seat;
  race.stack = [];
  events.push({ type: 'win', seat });
  return [];
}
