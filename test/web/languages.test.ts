import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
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

const parts = readdirSync('src/web', { recursive: true })
  .filter((path) => path.endsWith('locales'))
  .map((folder) => [
    folder,
    async (language) => (await import(resolve('src/web', folder, `${language}.ts`))).default,
  ]);

describe.each([...parts, ...GAMES.map((box) => [box.game.id, box.catalogue])])(
  '%s',
  (_name, load) => {
    test.each(LANGUAGES)('has every text and placeholder in %s', async (language) => {
      const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
      const shape = (texts) =>
        Object.fromEntries(texts.map(([key, text]) => [key, placeholders(text)]));
      const english = flatten(await load('en')).filter(
        ([key]) => !key.endsWith('_one') || forms.includes('one'),
      );
      expect(shape(flatten(await load(language)))).toEqual(shape(english));
    });
  },
);

test.each(GAMES)(
  '$game.id has words for each of its bots and options',
  async ({ game, bots, catalogue }) => {
    const words = await catalogue('en');
    expect(Object.keys(words.bots)).toEqual(Object.keys(bots));
    expect(Object.keys(words.options)).toEqual(Object.keys(game.options));
  },
);
