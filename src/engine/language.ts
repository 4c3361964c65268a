export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans', 'nb'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** A catalogue that loads each language only when it is asked for. */
export const catalogueIn =
  (loaders: Record<Language, () => Promise<{ default: Catalogue }>>) =>
  async (language: Language): Promise<Catalogue> =>
    (await loaders[language]()).default;

/** A sentence before it has a language: a key in a catalogue, and what fills its gaps. */
export interface Phrase {
  readonly key: string;
  /** A string is put in as it is, such as a name. A phrase is translated first. */
  readonly values?: Readonly<Record<string, Filling>>;
}

type Filling = string | number | Phrase | readonly Filling[];

type Translate = (key: string, values: Record<string, unknown>) => string;

export function say(translate: Translate, { key, values = {} }: Phrase): string {
  const fill = (filling: Filling): unknown => {
    if (typeof filling !== 'object') return filling;
    return 'key' in filling ? say(translate, filling) : filling.map(fill);
  };
  const filled = Object.entries(values).map(([gap, filling]) => [gap, fill(filling)] as const);
  return translate(key, Object.fromEntries(filled));
}
