import i18next from 'i18next';
import { say } from '../../src/engine/language.ts';
import { teamRaceBox } from '../../src/games/team-race/box.ts';

/** Says a phrase in one language. A missing text comes out as a gap. */
export async function speakerOf(lng) {
  const instance = i18next.createInstance();
  const catalogues = [teamRaceBox.catalogue(lng), teamRaceBox.coaching.catalogue(lng)];
  await instance.init({
    lng,
    resources: { [lng]: { translation: Object.assign({}, ...(await Promise.all(catalogues))) } },
    interpolation: { escapeValue: false },
    parseMissingKeyHandler: (key) => `{{${key}}}`,
  });
  return (phrase) => say((key, values) => instance.t(key, values), phrase);
}

export const inEnglish = await speakerOf('en');

export const GAP = /{{|undefined|NaN|\[object/;
