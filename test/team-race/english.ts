import i18next from 'i18next';
import { say } from '../../src/engine/language.ts';
import { teamRaceBox } from '../../src/games/team-race/box.ts';

const english = i18next.createInstance();
await english.init({
  lng: 'en',
  resources: { en: { translation: await teamRaceBox.catalogue('en') } },
  interpolation: { escapeValue: false },
  parseMissingKeyHandler: (key) => `{{${key}}}`,
});

export const inEnglish = (phrase) => say((key, values) => english.t(key, values), phrase);

export const GAP = /{{|undefined|NaN|\[object/;
