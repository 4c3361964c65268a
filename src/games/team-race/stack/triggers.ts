// How abilities get their chance to act.
import type { Seat } from '../../../engine/game.ts';
import type { Modifiers, Question, Reaction } from '../abilities/hooks.ts';
import { Owner } from '../abilities/owner.ts';
import { powerOf, powersWith, type Power } from '../abilities/roster.ts';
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

/** In place of a seat: everyone's abilities, in turn order. */
export const ANYONE = 0;

/** The active player's come first, and then the others' round the table. */
export const inTurnOrder = (race: State, powers: readonly Power[]): readonly Power[] =>
  powers.length < 2
    ? powers
    : [
        ...powers.filter(({ seat }) => seat >= race.active),
        ...powers.filter(({ seat }) => seat < race.active),
      ];

function listeners(race: State, whose: Seat, moment: Moment): readonly Power[] {
  const powers = powersWith(race, moment);
  if (whose === ANYONE) return inTurnOrder(race, powers);
  return powers.length === 0 ? powers : powers.filter(({ seat }) => seat === whose);
}

/** Gives each ability that cares about this moment its chance, one after another. */
export const triggers = <M extends Moment>(
  race: State,
  whose: Seat,
  moment: M,
  facts: Moments[M],
): Effects => {
  const powers = listeners(race, whose, moment);
  return powers.length === 0 ? NOTHING : powers.map((power) => triggerOf(power, moment, facts));
};

/** The first ability that acts takes the place of what would usually happen. */
export function unlessReplaced<M extends Moment>(
  race: State,
  whose: Seat,
  moment: M,
  facts: Moments[M],
  usual: Effects,
): Effects {
  const powers = listeners(race, whose, moment);
  let effects = usual;
  for (let index = powers.length - 1; index >= 0; index--) {
    effects = [triggerOf(powers[index]!, moment, facts, effects)];
  }
  return effects;
}

/** A number after a seat's abilities have had their say. Those that change it are announced. */
export function modified<M extends keyof Modifiers>(
  race: State,
  whose: Seat,
  modifier: M,
  facts: Modifiers[M],
  value: number,
  events: Event[],
): number {
  for (const { seat, ability, hooks } of powersWith(race, modifier)) {
    if (seat !== whose) continue;
    const modify = hooks[modifier] as (value: number, facts: Modifiers[M]) => number;
    const changed = modify(value, facts);
    if (changed !== value) events.push({ type: 'ability', seat, ability });
    value = changed;
  }
  return value;
}

const isAboutArriving = (
  trigger: Trigger,
): trigger is Trigger & { moment: 'arrival' | 'anyArrival' | 'meeting' } =>
  trigger.moment === 'arrival' || trigger.moment === 'anyArrival' || trigger.moment === 'meeting';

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

/** A draw into a full hand does nothing of itself, and is not worth telling. */
const isIdle = (race: State, [first, second]: Effects): boolean =>
  first?.type === 'draw' &&
  second === undefined &&
  racerAt(race, first.seat).hand.length === race.edition.handLimit;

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
      if ('choices' in reaction) return WAIT;
      return isIdle(race, reaction) ? reaction : fire(race, trigger, reaction, events);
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
