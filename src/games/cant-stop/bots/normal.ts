import { sum } from '../../../bots/mixing.ts';
import type { Bot } from '../../../engine/bot.ts';
import { columnsAtStake, stoppingWins } from '../climbing.ts';
import { COLUMNS, heightOf, stretchOf } from '../columns.ts';
import { ROLLS } from '../dice.ts';
import { ROLL, STOP } from '../moves.ts';
import { bustingRolls } from '../odds.ts';
import type { CantStop, Move, State } from '../types.ts';
import { stateOf } from '../view.ts';
import { GLENN_ALOI } from './published.ts';
import { moveScore } from './scoring-bot.ts';

/** About what a roll that does not bust adds on the original mountain, in whole columns. */
const GAIN_A_ROLL = 0.15;

/** What a whole column is worth, beside Glenn and Aloi's weights for a step. */
const WHOLE_COLUMN = 45;

/** Their weights are for the original, so a step counts for more where an edition's column is shorter. */
function merit(state: State, move: Move): number {
  const columns = move.type === 'take' ? move.columns : [];
  const windfalls = columns.map(
    (column) => (1 - stretchOf(state, column)) / heightOf(state, column),
  );
  return moveScore(state, move, GLENN_ALOI) + WHOLE_COLUMN * sum(windfalls);
}

function isWorthRolling(state: State): boolean {
  const risk = bustingRolls(state) / ROLLS.length;
  const inPlay = COLUMNS.filter((column) => state.runners[column]! > 0);
  const pace = sum(inPlay.map((column) => 1 / stretchOf(state, column))) / inPlay.length;
  return risk * columnsAtStake(state) <= (1 - risk) * GAIN_A_ROLL * pace;
}

/** Picks its columns as Glenn and Aloi do, and rolls for as long as the odds pay for the risk. */
export const normal: Bot<CantStop> = {
  choose(decision) {
    const { legal } = decision;
    if (legal.length === 1) return legal[0]!;
    const state = stateOf(decision.view());
    if (state.phase === 'press') return !stoppingWins(state) && isWorthRolling(state) ? ROLL : STOP;
    const merits = legal.map((move) => merit(state, move));
    return legal[merits.lastIndexOf(Math.max(...merits))]!;
  },
};
