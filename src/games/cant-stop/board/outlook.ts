// What the player is told before choosing. It all comes from the rules' own functions.
import { blockedColumns, isUsable, stoppingWins, takesFor } from '../climbing.ts';
import { COLUMNS, heightOf } from '../columns.ts';
import { pairingsOf, type Pair } from '../dice.ts';
import { bustingRolls } from '../odds.ts';
import { climb } from '../turn.ts';
import type { Column, Event, State, Take, View } from '../types.ts';
import { stateOf } from '../view.ts';

export interface Landing {
  readonly column: Column;
  readonly to: number;
  /** The column's top space. */
  readonly top: number;
}

export interface Outlook {
  /** Out of 1,296. */
  readonly bustingRolls: number;
  /** What stopping would bank. */
  readonly gains: readonly { column: Column; spaces: number; claims: boolean }[];
  readonly blocked: readonly Column[];
  readonly canWin: boolean;
}

export interface Option {
  readonly take: Take;
  /** Its hotkey, from 1. */
  readonly number: number;
  readonly landings: readonly Landing[];
  readonly after: Outlook;
}

export type Obstacle = 'claimed' | 'atTop' | 'noClimber';

/** A pair of dice, and where its sum leads or why it leads nowhere. */
export type Half = { readonly dice: Pair; readonly column: Column } & (
  Landing | { readonly obstacle: Obstacle }
);

/** It has no option if it is unplayable, and one for each half if only one half can be had. */
export interface Pairing {
  readonly halves: readonly Half[];
  readonly options: readonly Option[];
}

export function outlookOf(state: State): Outlook {
  const blocked = blockedColumns(state);
  const gains = COLUMNS.filter((column) => state.runners[column]).map((column) => ({
    column,
    spaces: state.runners[column]! - state.banked[state.seat - 1]![column]!,
    claims: state.runners[column] === heightOf(state, column),
  }));
  const canWin = blocked.length === 0 && stoppingWins(state);
  return { bustingRolls: bustingRolls(state), gains, blocked, canWin };
}

/** The ways to pair the dice that lie on the table. */
export function pairingsIn(view: View): Pairing[] {
  const state = stateOf(view);
  const options = takesFor(state, view.dice!).map((take, index): Option => {
    const after = stateOf(view);
    const events: Event[] = [];
    climb(after, take, events);
    const landings = events
      .filter((event) => event.type === 'climb')
      .map(({ column, to }) => ({ column, to, top: heightOf(state, column) }));
    return { take, number: index + 1, landings, after: outlookOf(after) };
  });

  return pairingsOf(view.dice!).map((pairs) => {
    // The two sums add up to the same in every pairing, so a column belongs to only one.
    const columns = pairs.map(([a, b]) => a + b);
    const own = options.filter(({ take }) => columns.includes(take.columns[0]!));
    const landings = own.flatMap((option) => option.landings);
    const halves = pairs.map((dice, index): Half => {
      const column = columns[index]!;
      const step = columns[0] === columns[1] ? index : 0;
      const landing = landings.filter((candidate) => candidate.column === column)[step];
      return { dice, column, ...(landing ?? { obstacle: obstacleIn(state, column) }) };
    });
    return { halves, options: own };
  });
}

function obstacleIn(state: State, column: Column): Obstacle {
  if (state.owners[column]) return 'claimed';
  // A usable column fails only as the second step of a double that has reached the top.
  return state.runners[column] || isUsable(state, column) ? 'atTop' : 'noClimber';
}
