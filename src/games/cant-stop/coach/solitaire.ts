// Alone, everyone wins in the end. So a chance here is that of needing fewer turns than the expert
// does in a game of its own, with a tie counting half.
import { sigmoid } from '../../../bots/mixing.ts';
import { TURN_DISCOUNT } from '../bots/value/chances.ts';

/** How much a game's length varies: the logistic curve's scale, for each root of a turn to come. */
const SPREAD = 0.42;

const turnsIn = (worth: number): number => Math.log(worth) / Math.log(TURN_DISCOUNT);

/** `atStart` is the empty board's worth, and `worth` that of a position in turn number `turn`. */
export function chanceAgainstPar(atStart: number, turn: number, worth: number): number {
  const par = turnsIn(atStart);
  const toCome = turnsIn(worth);
  // The spread must not depend on the move, or it could rank the moves otherwise than the expert.
  const spread = SPREAD * Math.sqrt(par + Math.max(0, par - turn));
  return sigmoid((par - turn - toCome) / spread);
}
