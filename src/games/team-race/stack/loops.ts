// Within a turn, an arrival ability does not move the same piece twice from the same position.
import type { Question, Reaction } from '../abilities/hooks.ts';
import type { Effects, Trigger } from '../effects.ts';
import type { State } from '../types.ts';

/** Names the ability, its target and every piece's place. Effects that move nobody have none. */
export function loopKey(race: State, trigger: Trigger, effects: Effects): string | undefined {
  const first = effects.find((effect) => 'hop' in effect);
  if (!first) return undefined;
  const places = race.racers.map(({ place }) => place).join();
  return `${trigger.ability}/${trigger.seat}/${first.hop.seat}/${places}`;
}

export function withoutLoops(
  race: State,
  trigger: Trigger,
  reaction: Effects | Question,
): Reaction {
  const isNew = (effects: Effects): boolean =>
    !race.spent.includes(loopKey(race, trigger, effects) ?? '');
  if (race.spent.length === 0) return reaction;
  if (!('choices' in reaction)) return isNew(reaction) && reaction;
  const choices = reaction.choices.filter((choice) => isNew(reaction.effectsOf(choice)));
  return choices.length > 0 && { ...reaction, choices };
}
