export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans', 'nb'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** A sentence before it has a language: a key in a catalogue, and what fills its gaps. */
export interface Phrase {
  readonly key: string;
  readonly values?: Readonly<Record<string, string | number | readonly string[]>>;
}
