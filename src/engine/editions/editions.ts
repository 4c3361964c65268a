import type { z } from 'zod';
import type { Options } from '../game.ts';
import type { Catalogue, Language, Phrase } from '../language.ts';

/** All of a game that is data. Tables and records hold it whole. */
export interface Edition {
  readonly format: number;
  /** Its designer's name for it. */
  readonly name?: string;
}

/** The way to a field, such as `['track', 'shifts', '14']`. */
export type Path = readonly string[];

/** What a designer's file says. Its fields have the same paths as the edition's. */
export type Settings = Readonly<Record<string, unknown>>;

/** How one game's editions are checked, changed and written down. */
export interface Editions<E extends Edition = Edition> {
  readonly game: string;
  /** What a table or record that names no edition means. It never changes. */
  readonly original: E;
  /** Those that come with Parlour beside the original, by name. */
  readonly shipped: Readonly<Record<string, E>>;
  /** Checks a whole edition. It refuses with an `EditionError`. */
  read(given: unknown): E;

  /** The settings that a file may hold, all optional. Descriptions become the file's comments. */
  readonly settings: z.ZodRawShape;
  /** The edition that these settings make of `base`, for `read` to check. */
  apply(base: E, settings: Settings): unknown;
  /** Every setting, so that they make this edition of the original. */
  spell(edition: E): Settings;
  /** A field's comment where the game's own words say it best, such as an ability's text. */
  comment?(path: Path, edition: E): Phrase | undefined;

  /** All that differs from the original, or from another edition, as lines for a player. */
  differences(edition: E, from?: E): Phrase[];
  /** What it has too little of for a table, where `Game.lacks` would refuse that table. */
  lacks?(edition: E, players: number, options: Options): Phrase | undefined;
  /** Words these phrases and `titleOf`, when it is laid over the game's own catalogue. */
  catalogue(language: Language): Promise<Catalogue>;
}

export const ORIGINAL_NAME = 'original';

export const shippedWith = <E extends Edition>(editions: Editions<E>): Record<string, E> => ({
  [ORIGINAL_NAME]: editions.original,
  ...editions.shipped,
});
