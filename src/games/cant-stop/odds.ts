import { isBust } from './climbing.ts';
import { ROLLS } from './dice.ts';
import type { State } from './types.ts';

/** How many of the 1,296 rolls would bust now. */
export const bustingRolls = (state: State): number =>
  ROLLS.filter((dice) => isBust(state, dice)).length;
