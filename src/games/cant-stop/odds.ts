import { isBust } from './climbing.ts';
import { ROLLS } from './dice.ts';
import type { State } from './types.ts';

/** How many of the 1,296 rolls would bust now. */
export const bustingRolls = (state: State): number =>
  ROLLS.filter((dice) => isBust(state, dice)).length;

/** The whole percentage of rolls that would not bust. It is 100 only if none would. */
export function safePercent(state: State): number {
  const rolls = bustingRolls(state);
  return rolls === 0 ? 100 : 100 - Math.max(1, Math.round((100 * rolls) / ROLLS.length));
}
