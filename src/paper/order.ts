// What someone asks to have printed. A browser reads this too, so it imports no PDF library.
import type { Edition } from '../engine/editions/editions.ts';
import type { Language } from '../engine/language.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** Takes the place of a character that no font has. */
export const STAND_IN = '[?]';

export interface Choices {
  readonly language: Language;
  readonly paper: Paper;
  /** Each sheet of cards is followed by its backs. */
  readonly backs: boolean;
  readonly saveInk: boolean;
}

export interface Order<E extends Edition = Edition> extends Choices {
  readonly game: string;
  readonly edition: E;
}

/** It holds nothing that a designer wrote, so it is safe in a header and on any disk. */
export const fileNameOf = (game: string, { language, paper }: Choices): string =>
  `${game}-${language}-${paper}.pdf`;
