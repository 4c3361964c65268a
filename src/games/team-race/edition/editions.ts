import type { Editions, Path } from '../../../engine/editions/editions.ts';
import type { Phrase } from '../../../engine/language.ts';
import { abilityValues } from '../phrases.ts';
import { apply, spell } from './changes.ts';
import { ORIGINAL } from './original.ts';
import { readEdition } from './read.ts';
import { SETTINGS } from './settings.ts';
import type { Edition } from './types.ts';

/** A character gets our name for it, and an ability its card's text. */
function comment([field, id = '', , ability, more]: Path, edition: Edition): Phrase | undefined {
  if (field !== 'characters' || more !== undefined) return undefined;
  const numbers = ability && edition.characters[id]?.abilities[ability];
  if (!numbers) return undefined;
  return { key: `abilities.${ability}.text`, values: abilityValues(edition.track, numbers) };
}

export const editions: Editions<Edition> = {
  game: 'team-race',
  original: ORIGINAL,
  shipped: {},
  read: readEdition,
  settings: SETTINGS,
  apply,
  spell,
  comment: (path, edition) =>
    path.length === 2 && Object.hasOwn(ORIGINAL.characters, path[1]!)
      ? { key: `characters.${path[1]}` }
      : comment(path, edition),
};
