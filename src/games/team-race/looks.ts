// Which mascot a character wears.
import { ORIGINAL } from './edition/original.ts';
import type { Character, Edition } from './edition/types.ts';

export interface Look {
  /** The original character whose mascot it is. */
  readonly mascot: string;
  /** 0 for that character itself. Those who borrow the mascot count from 1. */
  readonly borrower: number;
  /** What a borrower has on its badge. */
  readonly initial: string;
}

const isOriginal = (id: string): boolean => Object.hasOwn(ORIGINAL.characters, id);

/** Without a `look`, the id picks one of the role's mascots, so it stays through other changes. */
function mascotOf(id: string, { look, role }: Character): string {
  if (look !== undefined || isOriginal(id)) return look ?? id;
  const ofRole = Object.keys(ORIGINAL.characters).filter(
    (other) => ORIGINAL.characters[other]!.role === role,
  );
  const sum = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return ofRole[sum % ofRole.length]!;
}

export function lookOf({ characters }: Pick<Edition, 'characters'>, id: string): Look {
  const character = characters[id];
  const mascot = character ? mascotOf(id, character) : id;
  if (mascot === id) return { mascot, borrower: 0, initial: '' };
  const borrowers = Object.keys(characters).filter(
    (other) => other !== mascot && mascotOf(other, characters[other]!) === mascot,
  );
  const name = character!.name ?? (isOriginal(id) ? '' : id);
  const initial = /[\p{L}\p{N}]/u.exec(name.toUpperCase())?.[0] ?? '★';
  return { mascot, borrower: borrowers.indexOf(id) + 1, initial };
}
