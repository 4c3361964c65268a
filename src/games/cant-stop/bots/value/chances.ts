import { sigmoid, sum } from '../../../../bots/mixing.ts';
import type { Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import type { State } from '../../types.ts';
import { featuresOf, placeOf, standingOf } from './features.ts';

/** Alone there is nobody to beat, so a win is worth this much less for each turn that it takes. */
export const TURN_DISCOUNT = 0.95;

/** By seat: the net's worth of the cones, once `last` has ended a turn. */
export function worthsAfter(net: Net, state: State, last: Seat): number[] {
  const outputs = net.run(featuresOf(standingOf(state, last)));
  const worths = state.banked.map((_, at) =>
    sigmoid(outputs[placeOf(at + 1, last, outputs.length)]!),
  );
  return withWorth(worths, last, worths[last - 1]!);
}

/** Gives one seat this worth. The others share the rest, in the proportions that they had. */
export function withWorth(worths: readonly number[], seat: Seat, worth: number): number[] {
  const others = sum(worths.filter((_, at) => at !== seat - 1));
  return worths.map((old, at) => (at === seat - 1 ? worth : ((1 - worth) * old) / others));
}
