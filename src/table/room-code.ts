// What a room code looks like, for the server that draws one and the page where it is typed.
import type { Random } from '../engine/random.ts';

/** With no vowels a code spells nothing, and with no digits nothing looks like anything else. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 5;

export const drawCode = (random: Random): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[random(CODE_LETTERS.length)]).join('');

/** Forgives case, full-width letters, spaces, hyphens and the marks that keyboards slip in. */
export const tidyCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}\p{Dash}]/gu, '')
    .toUpperCase();

export const isCode = (text: string): boolean =>
  text.length === CODE_LENGTH && [...text].every((letter) => CODE_LETTERS.includes(letter));
