// Why to roll again, or why to stop.
import type { Phrase } from '../../../engine/language.ts';
import { claimedBy, columnsAtStake, spacesGained, stoppingWins, summits } from '../climbing.ts';
import { COLUMNS, heightOf } from '../columns.ts';
import { safePercent } from '../odds.ts';
import type { State } from '../types.ts';

/** In whole columns. */
const LITTLE = 0.5;
const GOOD_ODDS = 80;

/** A rival who needs one more column, and is this far up an open one, may well win next turn. */
const THREAT = 0.6;

function threatIn(state: State): number {
  const open = COLUMNS.filter((column) => state.owners[column] === 0);
  return state.banked.findIndex(
    (cones, index) =>
      index + 1 !== state.seat &&
      claimedBy(state, index + 1).length === state.options.columnsToWin - 1 &&
      open.some((column) => cones[column]! >= THREAT * heightOf(state, column)),
  );
}

export function reasonToRoll(state: State, names: readonly string[]): Phrase {
  const safe = safePercent(state);
  if (safe === 100) return { key: 'coach.roll.free' };
  const name = names[threatIn(state)];
  if (name !== undefined) return { key: 'coach.roll.threat', values: { safe, name } };
  if (columnsAtStake(state) <= LITTLE) return { key: 'coach.roll.little', values: { safe } };

  const column = COLUMNS.find((column) => state.runners[column] === heightOf(state, column) - 1);
  if (column) return { key: 'coach.roll.nearTop', values: { safe, column } };
  const values = { safe, count: spacesGained(state) };
  return safe >= GOOD_ODDS
    ? { key: 'coach.roll.odds', values }
    : { key: 'coach.roll.bold', values };
}

export function reasonToStop(state: State): Phrase {
  if (stoppingWins(state)) return { key: 'coach.stop.wins' };
  const risk = 100 - safePercent(state);
  const columns = summits(state);
  if (columns.length > 0) {
    return { key: 'coach.stop.claims', values: { risk, columns, count: columns.length } };
  }
  return { key: 'coach.stop.risk', values: { risk, count: spacesGained(state) } };
}
