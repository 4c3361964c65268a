import { createInstance } from 'i18next';
import { say, type Catalogue, type Phrase } from '../engine/language.ts';

export async function inEnglish(catalogue: Catalogue): Promise<(phrase: Phrase) => string> {
  const t = await createInstance().init({
    lng: 'en',
    resources: { en: { translation: catalogue } },
    interpolation: { escapeValue: false },
  });
  return (phrase) => say(t, phrase);
}
