import { createInstance } from 'i18next';
import type { GameBox } from '../engine/game-box.ts';
import { say, type Phrase } from '../engine/language.ts';

/** Words the phrases of a game and of its coach. */
export async function inEnglish(box: GameBox): Promise<(phrase: Phrase) => string> {
  const translation = { ...(await box.catalogue('en')), ...(await box.coaching?.catalogue('en')) };
  const t = await createInstance().init({
    lng: 'en',
    resources: { en: { translation } },
    interpolation: { escapeValue: false },
  });
  return (phrase) => say(t, phrase);
}
