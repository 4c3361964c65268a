// What each step of a turn does to the state.
import { claimedBy, isBust, nextSpace, spacesGained } from './climbing.ts';
import { heightOf, RUNNERS } from './columns.ts';
import type { Column, Dice, Event, State, Take } from './types.ts';

export function land(state: State, dice: Dice, events: Event[]): void {
  state.dice = dice;
  events.push({ type: 'roll', seat: state.seat, dice });
  if (!isBust(state, dice)) {
    state.phase = 'take';
    return;
  }
  events.push({ type: 'bust', seat: state.seat, spaces: spacesGained(state) });
  recallRunners(state);
  passTurn(state);
}

export function climb(state: State, take: Take, events: Event[]): void {
  for (const column of take.columns) {
    const to = nextSpace(state, column);
    if (state.runners[column] === 0) state.freeRunners--;
    state.runners[column] = to;
    events.push({ type: 'climb', seat: state.seat, column, to });
  }
  state.phase = 'press';
}

export function stop(state: State, events: Event[]): void {
  const { seat, runners } = state;
  events.push({ type: 'stop', seat, spaces: spacesGained(state) });

  let hasClaimed = false;
  for (let column = 2; column <= 12; column++) {
    const space = runners[column]!;
    if (space === heightOf(state, column)) {
      claim(state, column, events);
      hasClaimed = true;
    }
    if (space > 0) state.banked[seat - 1]![column] = space;
  }
  recallRunners(state);

  if (hasClaimed && claimedBy(state, seat).length >= state.options.columnsToWin) {
    state.phase = 'over';
    events.push({ type: 'win', seat, turns: Math.ceil(state.turn / state.banked.length) });
  } else {
    passTurn(state);
  }
}

function claim(state: State, column: Column, events: Event[]): void {
  for (const cones of state.banked) cones[column] = 0;
  state.owners[column] = state.seat;
  events.push({ type: 'claim', seat: state.seat, column });
}

function recallRunners(state: State): void {
  for (let column = 2; column <= 12; column++) state.runners[column] = 0;
  state.freeRunners = RUNNERS;
}

function passTurn(state: State): void {
  state.seat = (state.seat % state.banked.length) + 1;
  state.phase = 'start';
  state.turn++;
}
