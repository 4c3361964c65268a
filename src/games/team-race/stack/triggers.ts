// How abilities get their chance to act.
import type { Seat } from '../../../engine/game.ts';
import type { Modifiers, Question, Reaction } from '../abilities/hooks.ts';
import { Owner } from '../abilities/owner.ts';
import { powerOf, powersOf, type Power } from '../abilities/roster.ts';
import {
  NOTHING,
  type Effect,
  type Effects,
  type Moment,
  type Moments,
  type Trigger,
} from '../effects.ts';
import type { Event } from '../events.ts';
import { moveOf, PASS } from '../moves.ts';
import type { State } from '../types.ts';
import { loopKey, withoutLoops } from './loops.ts';
import { racerAt, WAIT, type Steps } from './steps.ts';

export const triggerOf = <M extends Moment>(
  { seat, ability }: Power,
  moment: M,
  facts: Moments[M],
  otherwise = NOTHING,
): Effect => ({ type: 'trigger', seat, ability, moment, facts, otherwise }) as Trigger;

/** Gives each ability of these seats its chance, one after another. */
export function triggers<M extends Moment>(
  race: State,
  seats: readonly Seat[],
  moment: M,
  facts: Moments[M],
): Effect[] {
  const effects: Effect[] = [];
  for (const seat of seats) {
    for (const power of powersOf(race, seat)) {
      if (power.hooks[moment]) effects.push(triggerOf(power, moment, facts));
    }
  }
  return effects;
}

/** The first ability of these seats that acts takes the place of what would usually happen. */
export function unlessReplaced<M extends Moment>(
  race: State,
  seats: readonly Seat[],
  moment: M,
  facts: Moments[M],
  usual: Effects,
): Effects {
  return triggers(race, seats, moment, facts).reduceRight<Effects>(
    (otherwise, trigger) => [{ ...(trigger as Trigger), otherwise }],
    usual,
  );
}

/** A number after a seat's abilities have had their say. Those that change it are announced. */
export function modified<M extends keyof Modifiers>(
  race: State,
  seat: Seat,
  [modifier, facts]: [M, Modifiers[M]],
  value: number,
  events: Event[],
): number {
  for (const { ability, hooks } of powersOf(race, seat)) {
    const modify = hooks[modifier] as ((value: number, facts: Modifiers[M]) => number) | undefined;
    const changed = modify?.(value, facts) ?? value;
    if (changed !== value) events.push({ type: 'ability', seat, ability });
    value = changed;
  }
  return value;
}

const isAboutArriving = (
  trigger: Trigger,
): trigger is Trigger & { moment: 'arrival' | 'meeting' } =>
  trigger.moment === 'arrival' || trigger.moment === 'meeting';

const onceKey = ({ seat, ability }: Trigger): string => `${ability}/${seat}`;

/** Asks the hook afresh. It only looks, so it gives the same answer until the state changes. */
function reactionTo(race: State, trigger: Trigger): Reaction {
  const { seat, ability, moment, facts } = trigger;
  const { hooks } = powerOf(race, seat, ability);
  if (hooks.oncePerTurn && race.spent.includes(onceKey(trigger))) return false;
  if ((isAboutArriving(trigger) || trigger.moment === 'rest') && !hooks.evenIfMovedOn) {
    const hasMovedOn = racerAt(race, trigger.facts.seat).hops !== trigger.facts.hops;
    if (hasMovedOn) return false;
  }
  const hook = hooks[moment] as (me: Owner, facts: Moments[Moment]) => Reaction;
  const reaction = hook(new Owner(race, seat, ability), facts);
  return reaction && isAboutArriving(trigger) ? withoutLoops(race, trigger, reaction) : reaction;
}

function fire(
  race: State,
  trigger: Trigger,
  effects: Effects,
  events: Event[],
  target?: Seat,
): Effects {
  const { seat, ability, moment } = trigger;
  if (moment !== 'followUp') events.push({ type: 'ability', seat, ability, target });
  if (powerOf(race, seat, ability).hooks.oncePerTurn)
    race.spent = [...race.spent, onceKey(trigger)];
  const loop = isAboutArriving(trigger) && loopKey(race, trigger, effects);
  if (loop) race.spent = [...race.spent, loop];
  return effects;
}

export const TRIGGER_STEPS: Steps<'trigger' | 'announce'> = {
  trigger: {
    run(race, trigger, events) {
      const reaction = reactionTo(race, trigger);
      if (!reaction) return trigger.otherwise;
      return 'choices' in reaction ? WAIT : fire(race, trigger, reaction, events);
    },
    legal(race, trigger) {
      const { choices, isOptional } = reactionTo(race, trigger) as Question;
      const moves = choices.map((choice) => moveOf('use', trigger.ability, choice));
      if (isOptional) moves.push(PASS);
      return moves;
    },
    answered(race, trigger, move, events) {
      if (move.verb === 'pass') return trigger.otherwise;
      const { effectsOf } = reactionTo(race, trigger) as Question;
      return fire(race, trigger, effectsOf(move), events, move.target);
    },
  },

  announce: {
    run(_race, { event }, events) {
      events.push(event);
      return NOTHING;
    },
  },
};
