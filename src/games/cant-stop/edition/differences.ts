import { changesIn, grouped } from '../../../engine/editions/differing.ts';
import type { Phrase } from '../../../engine/language.ts';
import { ORIGINAL } from './original.ts';
import type { Edition } from './types.ts';

/** Columns that change alike, as 2 and 12 often do, share a line. */
export function differences(edition: Edition, from = ORIGINAL): Phrase[] {
  const changes = changesIn(edition.heights, from.heights);
  return grouped(changes, ({ now, was }) => `${now} ${was}`).map((alike) => ({
    key: 'differences.columns',
    values: {
      count: alike.length,
      columns: alike.map(({ id }) => id),
      spaces: { key: 'differences.spaces', values: { count: alike[0]!.now! } },
      was: alike[0]!.was!,
    },
  }));
}
