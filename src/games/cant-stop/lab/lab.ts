import type { GameLab, Named, Notes } from '../../../engine/game-lab.ts';
import { seatsOf } from '../../../engine/game.ts';
import { cantStopBox } from '../box.ts';
import { COLUMNS, heightOf } from '../columns.ts';
import type { WithEdition } from '../edition/types.ts';
import type { CantStop, Column, Event, State } from '../types.ts';
import { catalogue } from './catalogue.ts';

/** About 10,000 rolls, where an ordinary game has under a hundred. */
const MOST_EVENTS = 30_000;

const named = (column: Column): Named => ({
  id: String(column),
  name: { key: 'lab.column', values: { column } },
});

/** In columns: the sum of a seat's best ones, as many as it takes to win. */
function progress(state: State): number[] {
  return state.banked.map((cones) =>
    COLUMNS.map((column) => cones[column]! / heightOf(state, column))
      .sort((a, b) => b - a)
      .slice(0, state.options.columnsToWin)
      .reduce((sum, share) => sum + share),
  );
}

function observe(state: State, events: readonly Event[], notes: Notes): void {
  const turns = notes.topic('turns');
  for (const event of events) {
    if (event.type === 'climb') notes.landing(`${event.column}/${event.to}`);
    if (event.type !== 'bust' && event.type !== 'stop') continue;
    turns('bust', Number(event.type === 'bust'), 1);
  }
  const winners = notes.topic('winners');
  for (const column of COLUMNS) {
    const owner = state.owners[column];
    notes.part(String(column), owner !== 0);
    if (state.phase === 'over') winners(String(column), Number(owner === state.seat), 1);
  }
}

export const lab: GameLab<CantStop> = {
  box: cantStopBox,
  catalogue,
  usualPlayers: () => 2,

  luckOf: ({ turn }) => `turn/${turn}`,
  hasStalled: (_state, events) => events.length > MOST_EVENTS,
  progress,

  parts: () => COLUMNS.map((column) => ({ ...named(column), group: 'columns' })),
  spots: (setup) =>
    COLUMNS.flatMap((column, at) =>
      seatsOf(heightOf(setup as WithEdition, column)).map((space, _, spaces) => ({
        id: `${column}/${space}`,
        name: { key: 'lab.space', values: { column, space } },
        column: at,
        row: space - 1,
        label: space === spaces.length ? String(column) : '',
      })),
    ),
  topics: () => [
    { id: 'winners', question: 'fair', rows: COLUMNS.map(named) },
    { id: 'turns', question: 'fun', rows: [{ id: 'bust', name: { key: 'lab.bust' } }] },
  ],
  observe,
};
