import type { Edition } from '../engine/editions/editions.ts';
import type { Catalogue, Language } from '../engine/language.ts';
import type { Block } from './blocks.ts';
import type { Box, Size } from './geometry.ts';
import type { Drawing, Pen } from './pen.ts';
import type { Picture } from './pictures.ts';
import type { Typesetter } from './typesetter.ts';
import type { Words } from './words.ts';

/** What a game is on paper. */
export interface PrintSet<E extends Edition = Edition> {
  /** Its texts are under `print`, and include `needs` and `tokens`. */
  catalogue(language: Language): Promise<Catalogue>;
  contents(edition: E, t: Words, typesetter: Typesetter): Contents;
}

export interface Contents {
  /** Of headings. */
  readonly colour: string;
  /** The box's lid, which is square and leaves its top clear for the title. */
  readonly cover: Picture;
  /** Takes the lid's place when saving ink. */
  readonly emblem: Picture;
  readonly rules: readonly Block[];
  readonly board: Board;
  /** Square, and one for each token. */
  readonly tokens: readonly Drawing[];
  readonly cards: readonly Card[];
}

export interface Board {
  readonly isLandscape: boolean;
  /** How many pages it takes across and down, when each shows this much of it. */
  pagesFor(tile: Size): PageGrid;
  draw(pen: Pen, box: Box, pages: PageGrid): void;
}

export interface PageGrid {
  readonly columns: number;
  readonly rows: number;
}

/** Copies of a card should share their drawings, which the file then holds once. */
export interface Card {
  readonly front: Drawing;
  readonly back: Drawing;
}

export interface Page {
  readonly size: Size;
  /** It is given all of the page but its margins and its stamp. */
  readonly draw: Drawing;
}
