import { createInstance } from 'i18next';
import { LANGUAGES, say } from '../../src/engine/language.ts';

const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus'];

/** What a missing key or an unfilled gap leaves in a sentence. */
export const BROKEN = /[a-z]\.[a-z\d]|{{|undefined|object|NaN/;

/** Puts a game's phrases into words. A gap with no value is left in sight. */
export async function speakerOf(box, lng = 'en') {
  const t = await createInstance().init({
    lng,
    resources: { [lng]: { translation: await box.catalogue(lng) } },
    interpolation: { escapeValue: false },
    missingInterpolationHandler: () => 'undefined',
  });
  return (phrase) => say(t, phrase);
}

/** The players as a board gets them, seen through one seat or none. */
export const tableOf = (count, viewer) =>
  NAMES.slice(0, count).map((name, at) => ({ seat: at + 1, name, you: at + 1 === viewer }));

/** A position's passages, one to a string. */
export const readOut = (speak, passages) =>
  passages.map(({ title, lines }) => `${speak(title)}: ${lines.map(speak).join(' ')}`);

/** The sentences of these passages that some language can't say in full. */
export async function brokenIn(box, passages) {
  const phrases = passages.flatMap(({ title, lines }) => [title, ...lines]);
  const distinct = [...new Map(phrases.map((phrase) => [JSON.stringify(phrase), phrase])).values()];
  const speakers = await Promise.all(LANGUAGES.map((language) => speakerOf(box, language)));
  return speakers.flatMap((speak) => distinct.map(speak)).filter((text) => BROKEN.test(text));
}
