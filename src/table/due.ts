// What the table itself owes, and when.
import type { Seat } from '../engine/game.ts';
import { outOfTime, runningClocks } from './clocks.ts';
import { botIn } from './entries.ts';
import { askedAt, guestsPlaying, occupantOf, type Situation } from './situation.ts';
import { standingAnswer } from './standing.ts';

export const STAND_IN = 'normal';

/** Earlier than any time, for what is owed at once. */
const AT_ONCE = 0;

/**
 * The bot that must move for this seat now. With everyone away, a stand-in moves only as its clock
 * runs out: at once, the bots would finish the game before anyone could come back.
 */
export function botToMove(situation: Situation, seat: Seat, now: number): string | undefined {
  if (!askedAt(situation).includes(seat)) return undefined;
  if (!situation.absences.has(seat)) return botIn(occupantOf(situation, seat));
  const isAwaited = guestsPlaying(situation).length > 0;
  return isAwaited || outOfTime(situation, now).includes(seat) ? STAND_IN : undefined;
}

const isAnsweredByTable = (situation: Situation, seat: Seat): boolean =>
  Boolean(botToMove(situation, seat, AT_ONCE) ?? standingAnswer(situation, seat));

/** The seats for which only a person's own answer will do. */
export const awaitedSeats = (situation: Situation): Seat[] =>
  askedAt(situation).filter((seat) => !isAnsweredByTable(situation, seat));

/** When the table must next act. It is stored with each change, so that a restart finds it. */
export function dueAt(situation: Situation): number | undefined {
  if (askedAt(situation).some((seat) => isAnsweredByTable(situation, seat))) return AT_ONCE;
  if (!situation.lobby.clock) return undefined;
  const deadlines = runningClocks(situation).map(([, deadline]) => deadline);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}
