import type { Bot } from '../../../engine/bot.ts';
import { stoppingWins } from '../climbing.ts';
import { COLUMNS, heightOf } from '../columns.ts';
import { ROLLS } from '../dice.ts';
import { ROLL, STOP } from '../moves.ts';
import { bustingRolls } from '../odds.ts';
import type { CantStop, State } from '../types.ts';
import { stateOf } from '../view.ts';
import { glennAloi } from './published.ts';

/** About what a roll that does not bust adds, in whole columns. */
const GAIN_A_ROLL = 0.15;

/** How much of a column the runners would lose in a bust. */
const atStake = ({ runners, banked, seat }: State): number =>
  COLUMNS.filter((column) => runners[column]! > 0)
    .map((column) => (runners[column]! - banked[seat - 1]![column]!) / heightOf(column))
    .reduce((sum, share) => sum + share, 0);

/** Picks its columns as Glenn and Aloi do, and rolls for as long as the odds pay for the risk. */
export const normal: Bot<CantStop> = {
  choose(decision) {
    if (!decision.legal.some(({ type }) => type === 'stop')) return glennAloi.choose(decision);
    const state = stateOf(decision.view());
    const risk = bustingRolls(state) / ROLLS.length;
    return stoppingWins(state) || risk * atStake(state) > (1 - risk) * GAIN_A_ROLL ? STOP : ROLL;
  },
};
