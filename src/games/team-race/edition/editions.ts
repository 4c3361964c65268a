import type { Editions, Path } from '../../../engine/editions/editions.ts';
import type { Options } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { abilityValues } from '../phrases.ts';
import { shortageIn } from '../seats.ts';
import { BALANCED } from './balanced.ts';
import { catalogue } from './catalogue.ts';
import { apply, spell } from './changes.ts';
import { differences } from './differences.ts';
import { ORIGINAL } from './original.ts';
import { readEdition } from './read.ts';
import { SETTINGS } from './settings.ts';
import type { Edition } from './types.ts';

/** A character gets our name for it, and an ability its card's text. */
function comment(path: Path, edition: Edition): Phrase | undefined {
  const [field, id = '', , ability] = path;
  if (field !== 'characters' || path.length > 4) return undefined;
  if (path.length === 2 && Object.hasOwn(ORIGINAL.characters, id))
    return { key: `characters.${id}` };
  const numbers = ability && edition.characters[id]?.abilities[ability];
  if (!numbers) return undefined;
  return { key: `abilities.${ability}.text`, values: abilityValues(edition.track, numbers) };
}

function lacks(edition: Edition, players: number, { teams }: Options): Phrase | undefined {
  const shortage = shortageIn(edition, players, teams as number);
  if (!shortage) return undefined;
  const { role, ...counts } = shortage;
  return role
    ? { key: 'shortage.role', values: { ...counts, role: { key: `roles.${role}.name` } } }
    : { key: 'shortage.all', values: counts };
}

export const editions: Editions<Edition> = {
  game: 'team-race',
  original: ORIGINAL,
  shipped: { balanced: BALANCED },
  read: readEdition,
  settings: SETTINGS,
  apply,
  spell,
  comment,
  differences,
  lacks,
  catalogue,
};
