// What the rules say, as keys of the catalogue. The rules page and the printed rules both follow it.
import type { Phrase } from '../../engine/language.ts';
import { COLUMNS, heightOf } from './columns.ts';
import type { WithEdition } from './edition/types.ts';
import type { Column, Options } from './types.ts';

/** Each has a `title` and a `text` under `rules.STEP`. */
export const STEPS = ['roll', 'climb', 'stop', 'bust', 'claim'] as const;

export type Step = (typeof STEPS)[number];

/** Each is a line under `rules.details`, which also has their `title`. */
export const DETAILS = ['both', 'lastClimber', 'double', 'top', 'share', 'solitaire'] as const;

export const goalOf = ({ columnsToWin }: Options): Phrase => ({
  key: 'rules.goal',
  values: { columns: columnsToWin },
});

/** No text names a height, so these are all that an edition changes. */
export const heightsIn = (game: WithEdition): { column: Column; spaces: number }[] =>
  COLUMNS.map((column) => ({ column, spaces: heightOf(game, column) }));
