// Changes to the characters. Each makes a valid edition of a valid one.
import type { Range } from '../../../engine/editions/limits.ts';
import { without } from '../../../engine/editions/merge.ts';
import { isSame } from '../../../engine/editions/same.ts';
import { itemIn, withItem } from '../../../ui/workshop/collection.ts';
import { LEAST_CORES } from '../edition/limits.ts';
import { ORIGINAL, ORIGINAL_NUMBERS } from '../edition/original.ts';
import type { Character, Edition, Numbers } from '../edition/types.ts';

export function withCharacter(edition: Edition, id: string, character: Character): Edition {
  const tidy = { ...character };
  for (const field of ['name', 'look'] as const) if (!tidy[field]) delete tidy[field];
  return { ...edition, characters: withItem(ORIGINAL.characters, edition.characters, id, tidy) };
}

/** One of the last Cores, which must stay in and stay a Core. */
export const isNeeded = ({ characters }: Edition, id: string): boolean =>
  itemIn(characters, id)?.role === 'core' &&
  Object.values(characters).filter(({ role }) => role === 'core').length <= LEAST_CORES;

/** Whether a Fun character is new or changed. A table leaves those out unless it is asked. */
export const hasOwnFun = ({ characters }: Edition): boolean =>
  Object.entries(characters).some(
    ([id, character]) =>
      character.role === 'fun' && !isSame(character, itemIn(ORIGINAL.characters, id)),
  );

export const withAbility = (
  character: Character,
  ability: string,
  numbers: Partial<Numbers> = {},
): Character => ({
  ...character,
  abilities: {
    ...character.abilities,
    [ability]: { ...ORIGINAL_NUMBERS[ability], ...character.abilities[ability], ...numbers },
  },
});

export const withoutAbility = (character: Character, ability: string): Character => ({
  ...character,
  abilities: without(character.abilities, (_, other) => other === ability),
});

/** Adds a face or takes it away, but never the last one. */
export function toggled(faces: readonly number[], face: number): readonly number[] {
  if (!faces.includes(face)) return [...faces, face].sort();
  return faces.length > 1 ? faces.filter((other) => other !== face) : faces;
}

/** From `wanted` on, the first distance that no other choice has, if there is one in range. */
export function freeDistance(
  taken: readonly number[],
  wanted: number,
  way: number,
  [least, most]: Range,
): number | undefined {
  let distance = wanted;
  while (taken.includes(distance)) distance += way;
  return distance >= least && distance <= most ? distance : undefined;
}
