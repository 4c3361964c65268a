import { createInstance } from 'i18next';
import { say, type Catalogue, type Language, type Phrase } from '../engine/language.ts';

/** Words a phrase, or a key of the game's catalogue, its print set's or that of all sets. */
export interface Words {
  (text: string | Phrase, values?: Phrase['values']): string;
  has(key: string): boolean;
}

interface Worded {
  catalogue(language: Language): Promise<Catalogue>;
}

export async function wordsOf(owners: readonly Worded[], language: Language): Promise<Words> {
  const parts = await Promise.all(owners.map((owner) => owner.catalogue(language)));
  const i18n = createInstance();
  const t = await i18n.init({
    lng: language,
    resources: { [language]: { translation: Object.assign({}, ...parts) as object } },
    interpolation: { escapeValue: false },
  });
  const word = (text: string | Phrase, values?: Phrase['values']): string =>
    say(t, typeof text === 'string' ? { key: text, values } : text);
  return Object.assign(word, { has: (key: string) => i18n.exists(key) });
}
