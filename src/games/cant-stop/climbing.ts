// Where the runners can go. Nothing here changes a state.
import type { Seat } from '../../engine/game.ts';
import { COLUMNS, heightOf } from './columns.ts';
import { takeBoth, takeOne } from './moves.ts';
import type { Column, Dice, State, Take } from './types.ts';

export function isUsable(state: State, column: Column): boolean {
  const runner = state.runners[column]!;
  if (runner > 0) return runner < heightOf(state, column);
  return state.freeRunners > 0 && state.owners[column] === 0;
}

export const isBust = (state: State, [a, b, c, d]: Dice): boolean =>
  !isUsable(state, a + b) &&
  !isUsable(state, a + c) &&
  !isUsable(state, a + d) &&
  !isUsable(state, b + c) &&
  !isUsable(state, b + d) &&
  !isUsable(state, c + d);

/** It pairs the dice itself, since `pairingsOf` would allocate in the hottest loop. */
export function takesFor(state: State, [a, b, c, d]: Dice): Take[] {
  const takes: Take[] = [];
  addTakes(state, a + b, c + d, takes);
  // The dice are sorted, so a pairing repeats the one before just when it swaps equal dice.
  if (b !== c) addTakes(state, a + c, b + d, takes);
  if (c !== d && a !== b) addTakes(state, a + d, b + c, takes);
  return takes;
}

/** Adds what one pairing offers: nothing, one move, or a choice for the last free runner. */
function addTakes(state: State, first: Column, second: Column, takes: Take[]): void {
  const firstIsUsable = isUsable(state, first);
  if (first === second) {
    if (!firstIsUsable) return;
    const reachesTop = nextSpace(state, first) === heightOf(state, first);
    takes.push(reachesTop ? takeOne(first) : takeBoth(first, first));
    return;
  }

  const secondIsUsable = isUsable(state, second);
  const lacksRunner =
    state.freeRunners === 1 && state.runners[first] === 0 && state.runners[second] === 0;
  if (firstIsUsable && secondIsUsable && !lacksRunner) {
    takes.push(takeBoth(first, second));
    return;
  }
  if (firstIsUsable) takes.push(takeOne(first));
  if (secondIsUsable) takes.push(takeOne(second));
}

/** The space that one step in a usable column leads to. */
export function nextSpace(state: State, column: Column): number {
  let space = (state.runners[column] || state.banked[state.seat - 1]![column]!) + 1;
  if (state.options.variant === 'jump') while (hasRivalCone(state, column, space)) space++;
  return space;
}

export const hasRivalCone = (state: State, column: Column, space: number): boolean =>
  state.banked.some((cones, index) => index !== state.seat - 1 && cones[column] === space);

/** The columns in which the `forced` variant forbids stopping. */
export const blockedColumns = (state: State): Column[] =>
  state.options.variant === 'forced'
    ? COLUMNS.filter((column) => {
        const runner = state.runners[column]!;
        return runner > 0 && hasRivalCone(state, column, runner);
      })
    : [];

/** How many spaces the runners stand above the player's cones. */
export function spacesGained({ runners, banked, seat }: State): number {
  const cones = banked[seat - 1]!;
  let spaces = 0;
  for (let column = 2; column <= 12; column++) {
    if (runners[column]! > 0) spaces += runners[column]! - cones[column]!;
  }
  return spaces;
}

/** How much of a column the runners would lose in a bust. */
export function columnsAtStake(state: State): number {
  const { runners, banked, seat } = state;
  return COLUMNS.filter((column) => runners[column]! > 0)
    .map((column) => (runners[column]! - banked[seat - 1]![column]!) / heightOf(state, column))
    .reduce((sum, share) => sum + share, 0);
}

/** The columns that stopping now would claim. */
export const summits = (state: State): Column[] =>
  COLUMNS.filter((column) => state.runners[column] === heightOf(state, column));

export const claimedBy = (state: State, seat: Seat): Column[] =>
  COLUMNS.filter((column) => state.owners[column] === seat);

export const stoppingWins = (state: State): boolean =>
  claimedBy(state, state.seat).length + summits(state).length >= state.options.columnsToWin;
