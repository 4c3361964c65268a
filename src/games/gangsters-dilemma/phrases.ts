// The parts that the log's lines and the board's sentences are built from.
import type { Phrase } from '../../engine/language.ts';
import type { Stash } from './demands.ts';
import { GOODS } from './goods.ts';
import type { Good, Location } from './types.ts';

/** "the Gallery". */
export const thePlace = (location: Location): Phrase => ({ key: `locations.${location}.the` });

/** "at the Gallery". The preposition depends on the place. */
export const atPlace = (location: Location): Phrase => ({ key: `locations.${location}.at` });

/** "2 crates". */
export const amountOf = (good: Good, count = 1): Phrase => ({
  key: `amounts.${good}`,
  values: { count },
});

/** "2 crates", "1 gin", "$3": whatever there is any of. */
export const itemsOf = ({ loot, cash = 0 }: Pick<Stash, 'loot'> & Partial<Stash>): Phrase[] => [
  ...GOODS.filter((good) => loot[good] > 0).map((good) => amountOf(good, loot[good])),
  ...(cash > 0 ? [{ key: 'amounts.cash', values: { cash } }] : []),
];

/** The values for a text about points. `count` picks its `_one`, since an edition may pay just one. */
export const inPoints = (points: number): { points: number; count: number } => ({
  points,
  count: points,
});
