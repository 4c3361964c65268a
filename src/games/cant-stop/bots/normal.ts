import type { Bot } from '../../../engine/bot.ts';
import { columnsAtStake, stoppingWins } from '../climbing.ts';
import { ROLLS } from '../dice.ts';
import { ROLL, STOP } from '../moves.ts';
import { bustingRolls } from '../odds.ts';
import type { CantStop } from '../types.ts';
import { stateOf } from '../view.ts';
import { glennAloi } from './published.ts';

/** About what a roll that does not bust adds, in whole columns. */
const GAIN_A_ROLL = 0.15;

/** Picks its columns as Glenn and Aloi do, and rolls for as long as the odds pay for the risk. */
export const normal: Bot<CantStop> = {
  choose(decision) {
    if (!decision.legal.some(({ type }) => type === 'stop')) return glennAloi.choose(decision);
    const state = stateOf(decision.view());
    const risk = bustingRolls(state) / ROLLS.length;
    return stoppingWins(state) || risk * columnsAtStake(state) > (1 - risk) * GAIN_A_ROLL
      ? STOP
      : ROLL;
  },
};
