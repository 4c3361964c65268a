import { InputError } from '../../../engine/input-error.ts';
import type { Effect, Effects } from '../effects.ts';
import type { Event } from '../events.ts';
import type { State } from '../types.ts';
import { DRAWING_STEPS } from './drawing.ts';
import { MOVING_STEPS } from './moving.ts';
import { SPENDING_STEPS } from './spending.ts';
import { WAIT, type Step, type Steps } from './steps.ts';
import { TRIGGER_STEPS } from './triggers.ts';
import { TURN_STEPS } from './turn.ts';

const STEPS: Steps<Effect['type']> = {
  ...TURN_STEPS,
  ...MOVING_STEPS,
  ...DRAWING_STEPS,
  ...SPENDING_STEPS,
  ...TRIGGER_STEPS,
};

/** An edition can make every turn hit the move cap before its player is asked. */
const MOST_TURNS_UNASKED = 100;

// In a map and all of one shape, since finding the step is the engine's hottest line.
const STEP_BY_TYPE = new Map(
  Object.entries(STEPS).map(([type, { run, bag, drawn, legal, answered }]) => [
    type,
    { run, bag, drawn, legal, answered } as Step<Effect>,
  ]),
);

export const stepFor = (effect: Effect): Step<Effect> => STEP_BY_TYPE.get(effect.type)!;

/** Does these effects, and then those on the stack, until one waits or the race is won. */
export function run(race: State, first: Effects, events: Event[]): void {
  const lastTurn = race.turn + MOST_TURNS_UNASKED;
  for (let effects = first; ;) {
    if (race.turn > lastTurn) {
      throw new InputError(
        'bad-edition',
        'With this edition, turns go by and nobody is asked anything.',
      );
    }
    for (let index = effects.length - 1; index >= 0; index--) race.stack.push(effects[index]!);
    const effect = race.stack.pop();
    if (!effect) return;
    const result = stepFor(effect).run(race, effect, events);
    if (result === WAIT) return void race.stack.push(effect);
    effects = result;
  }
}
