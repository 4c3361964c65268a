import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/engine/language.ts';
import { GAMES } from '../../src/games/list.ts';
import { pickLanguage } from '../../src/web/languages.ts';

test.each([
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK', 'en'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['no'], 'nb'],
  [['nn-NO'], 'nb'],
  [['de', 'nb-NO', 'en'], 'nb'],
  [['en-GB', 'nb'], 'en'],
  [['fr'], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});

const flatten = (catalogue, prefix = '') =>
  Object.entries(catalogue).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const placeholders = (text) => (text.match(/{{\w+(, \w+)?/g) ?? []).sort();

const sources = readdirSync('src', { recursive: true }).map((path) => join('src', path));
const folders = sources.filter((path) => basename(path) === 'locales');
const textsIn = async (folder, language) =>
  flatten((await import(resolve(folder, `${language}.ts`))).default);

describe.each(folders)('%s', (folder) => {
  test.each(LANGUAGES)('has every text and placeholder in %s', async (language) => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const shape = (texts) =>
      Object.fromEntries(texts.map(([key, text]) => [key, placeholders(text)]));
    const english = (await textsIn(folder, 'en')).filter(
      ([key]) => !key.endsWith('_one') || forms.includes('one'),
    );
    const texts = await textsIn(folder, language);
    expect(shape(texts)).toEqual(shape(english));
    expect(texts.filter(([, text]) => text.trim() === '')).toEqual([]);
  });
});

/** The keys that a file spells out, as in `t('a.b')`, `t(isOn ? 'a' : 'b')` and `{ key: 'a.b' }`. */
function keysUsedIn(path) {
  const use =
    /\b(?:t|own|frame)\((?:'([\w.:-]+)'|[^(),?]+\? '([\w.:-]+)' : '([\w.:-]+)')|\bkey: '(\w+\.[\w.-]+)'/g;
  return [...readFileSync(path, 'utf8').matchAll(use)]
    .flatMap((match) => match.slice(1).filter(Boolean))
    .map((key) => key.replace(/^.*:/, ''));
}

test('every key that the source spells out has an English text', async () => {
  const gameOf = (path) => GAMES.find(({ game }) => path.includes(game.id));
  const catalogues = await Promise.all(
    folders.map(async (folder) => ({
      game: gameOf(folder),
      keys: (await textsIn(folder, 'en')).map(([key]) => key.replace(/_(one|other)$/, '')),
    })),
  );
  const uses = sources
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => keysUsedIn(path).map((key) => ({ path, key })));
  // One game's words are no use to another.
  const isWorded = ({ path, key }) =>
    catalogues.some(
      ({ game, keys }) =>
        (!game || game === (gameOf(path) ?? game)) &&
        keys.some((known) => `${known}.`.startsWith(`${key}.`)),
    );

  expect(uses.length).toBeGreaterThan(400);
  expect(uses.filter((use) => !isWorded(use))).toEqual([]);
});

test.each(GAMES)(
  '$game.id has words for each of its bots and options',
  async ({ game, bots, catalogue }) => {
    const words = await catalogue('en');
    expect(Object.keys(words.bots)).toEqual(Object.keys(bots));
    expect(Object.keys(words.options)).toEqual(Object.keys(game.options));
  },
);
