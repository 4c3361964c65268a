// It plays like someone in their first game: it counts spaces and never the odds, loves the middle
// of the board, spends climbers without a thought, and loses its head when it is behind.
import type { Bot } from '../../../engine/bot.ts';
import { claimedBy, spacesGained, summits } from '../climbing.ts';
import { ORIGINAL } from '../edition/original.ts';
import { ROLL, STOP } from '../moves.ts';
import type { CantStop, Move, State } from '../types.ts';
import { stateOf } from '../view.ts';

/** Its nerve fails at this many spaces gained, plus up to `MOOD` more. */
const NERVE = 4;
const MOOD = 4;
/** What each claim that it trails by adds to its nerve. */
const DESPAIR = 3;

/** The middle looks important, and a column that it is high on looks better still. */
function appeal({ runners, banked, seat }: State, move: Move): number {
  const columns = move.type === 'take' ? move.columns : [];
  return columns.reduce(
    (sum, column) =>
      sum + ORIGINAL.heights[column]! + (runners[column] || banked[seat - 1]![column]!),
    0,
  );
}

function claimsBehind(state: State): number {
  const claims = state.banked.map((_, index) => claimedBy(state, index + 1).length);
  return Math.max(...claims) - claims[state.seat - 1]!;
}

export const easy: Bot<CantStop> = {
  choose(decision) {
    const { legal, random } = decision;
    if (legal.length === 1) return legal[0]!;
    const state = stateOf(decision.view());
    if (state.phase === 'take') {
      const appeals = legal.map((move) => appeal(state, move));
      return legal[appeals.indexOf(Math.max(...appeals))]!;
    }
    if (summits(state).length > 0) return STOP;
    const nerve = NERVE + random(MOOD + 1) + DESPAIR * claimsBehind(state);
    return spacesGained(state) >= nerve ? STOP : ROLL;
  },
};
