import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { shippedWith } from '../../src/engine/editions/editions.ts';
import { readEditionFile } from '../../src/engine/editions/read-file.ts';
import { writeEditionFile } from '../../src/engine/editions/write-file.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { findGame, GAMES } from '../../src/games/list.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { inEnglish } from '../../src/server/in-english.ts';

const read = (file, game = 'team-race') =>
  readEditionFile(Buffer.from(file), findGame(game).editions);

const write = async (edition, box, onlyChanges?) =>
  writeEditionFile(edition, box.editions, { say: await inEnglish(box), onlyChanges });

const MINE = `name: 测试：第二版
handLimit: 6
exactFinish: true
track:
  length: 60
  shifts: {14: 0, 15: -2}
deck:
  advance+5: 2
  clumsy: 0
characters:
  core-1: {in: false}
  core-2:
    abilities:
      core-2a: {faces: [5, 6]}
      core-2b: false
  turbo:
    name: Turbo
    role: core
    abilities: [core-2a, core-5a]
`;

const CHANGED = {
  'cant-stop': 'name: "no: #1"\nheights: {2: 1, 7: 20}',
  'gangsters-dilemma':
    'bribe: 0\ndemands:\n  2gin: {in: false}\n  art-gin: {loot: {gin: 0}}\n  tax: {points: 2, cash: 5}',
  'team-race': MINE,
};

describe.each(GAMES.filter((box) => box.editions))('$game.id', (box) => {
  const { id } = box.game;
  const all = { ...shippedWith(box.editions), changed: read(CHANGED[id], id) };

  test.each(Object.entries(all))('reads %s back, whole or as its changes', async (_, edition) => {
    expect(read(await write(edition, box), id)).toStrictEqual(edition);
    expect(read(await write(edition, box, true), id)).toStrictEqual(edition);
  });

  test('reads a whole edition as it stands, and brings nothing back', () => {
    expect(read(JSON.stringify(all.changed), id)).toStrictEqual(all.changed);
  });

  test('writes no changes for the original', async () => {
    expect(parse(await write(all.original, box, true))).toEqual({ game: id, format: 1 });
  });
});

describe('a file that holds only what it changes', () => {
  const { track, deck, characters, ...rest } = read(MINE);

  test('keeps the rest', () => {
    expect(rest).toEqual({
      format: 1,
      name: '测试：第二版',
      startingHand: 2,
      handLimit: 6,
      actions: 2,
      exactFinish: true,
    });
    expect(characters['core-3']).toEqual(ORIGINAL.characters['core-3']);
  });

  test('clears squares and cards with 0, and drops the squares past a shorter end', () => {
    expect([13, 14, 15, 59, 68].map((square) => track.shifts[square])).toEqual([
      undefined,
      undefined,
      -2,
      5,
      undefined,
    ]);
    expect([deck['advance+5'], deck['advance+4'], deck.clumsy]).toEqual([2, 2, undefined]);
  });

  test('changes, drops and combines characters', () => {
    expect(characters['core-1']).toBeUndefined();
    expect(characters['core-2'].abilities).toEqual({ 'core-2a': { faces: [5, 6], self: 3 } });
    expect(characters.turbo).toEqual({
      name: 'Turbo',
      role: 'core',
      abilities: { 'core-2a': { faces: [6], self: 3 }, 'core-5a': { self: 3 } },
    });
  });

  test('may start from a bare track', () => {
    const bare = read('track: {clear: yes, marks: {5: 3}}').track;
    expect(bare).toEqual({ length: 100, width: 10, marks: { 5: 3 }, shifts: {} });
  });

  test('may share a value through an alias', () => {
    expect(read('actions: &n 3\nstartingHand: *n')).toMatchObject({ actions: 3, startingHand: 3 });
  });
});

const fullWidth = (text) =>
  text.replace(/[\d:,+{}[\]]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0));

test.each([
  ['a byte-order mark', `\uFEFF${MINE}`],
  ['CRLF', MINE.replaceAll('\n', '\r\n')],
  ['CR', MINE.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${MINE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(MINE, 'utf16le').swap16()],
  ['JSON', JSON.stringify(parse(MINE))],
  ['JSON with tabs', JSON.stringify(parse(MINE), null, '\t')],
  ['capitals', MINE.toUpperCase().replace('NAME: TURBO', 'Name: Turbo')],
  ['names in words', MINE.replace('handLimit', 'Hand limit').replace('advance+', 'Advance +')],
  ['full-width forms', fullWidth(MINE).replaceAll('： ', '：').replaceAll('  ', '\u3000')],
  ['no spaces after colons', MINE.replaceAll(': ', ':')],
  ['a code fence', `\`\`\`yaml\n${MINE}\`\`\``],
  ['a comment in JSON', `// Mine\n${JSON.stringify(parse(MINE))}`],
  ['false for a character', MINE.replace('{in: false}', 'false')],
  ['a true minus', MINE.replace('-2}', '−2}')],
  ['numbers in quotes', MINE.replace('60', '"60"')],
  ['comments with quotes', MINE.replace('60', '60 # it\'s "short')],
])('a file with %s reads the same', (_, file) => {
  expect(read(file)).toStrictEqual(read(MINE));
});

test.each([
  ['\nhandLimt: 6', /^Line 2: .*"handLimt".* Did you mean "handLimit"\?$/],
  ['track:\n  lenght: 6', /^Line 2: .*"track.lenght".* Did you mean "length"\?$/],
  ['deck:\n  clumsey: 1', /^Line 2: .*"deck.clumsey".* Did you mean "clumsy"\?$/],
  ['characters:\n  cor-1: {in: no}', /^Line 2: .*no role\. Did you mean "core-1"\?$/],
  ['characters:\n  core-1:\n    role: suport', /^Line 3: .*"characters.core-1.role".*"support"\?$/],
  ['characters:\n  core-1:\n    abilities: [cor-2a]', /^Line 3: .*Did you mean "core-2a"\?$/],
  ['characters:\n  core-1:\n    abilities:\n      core-1c: true', /^Line 4: .*"core-1a"\?$/],
  [
    'characters:\n  core-2:\n    abilities:\n      core-2a:\n        self: 300',
    /^Line 5: .*core-2a\.self" must be a whole number from -99 to 99, not 300\.$/,
  ],
  ['base: orginal', /^Line 1: .*Did you mean "original"\?$/],
  ['actions: 1\nhandLimit: 2.5', /^Line 2: .*from 1 to 9, not "2.5"/],
  ['actions: 1\n\nACTIONS: 2', /^Line 3: .*given twice, first on line 1/],
  ['{"name": null}', /^Line 1: .*"name" has no value/],
  ['{"characters": {"core-1": null}}', /^Line 1: .*"characters.core-1" has no value/],
  ['name: "\\u200b"', /^Line 1: .*1 to 40 characters/],
  ['name: "a\\ud800"', /^Line 1: .*1 to 40 characters/],
  ['actions:', /^Line 1: .*"actions" has no value/],
  ['actions: 1\nhandLimit: 1', /^Line 2: .*"handLimit" must be at least the starting hand, 2/],
  ['track:\n  length: 50\n  marks:\n    70: 1', /^Line 4: .*a square from 2 to 49/],
  ['track:\n\tlength: 50', /^Line 2: .*tab/],
  ['actions: 1\nhandLimit 5\nstartingHand: 1', /^Line 2: A colon is missing/],
  ['actions: 1\n---\nactions: 2', /^Line 2: A second document/],
  ['actions: !!js/function "() => 1"', /^Line 1: .*has a tag/],
  ['actions: *n', /^Line 1: .*nothing above defines/],
  ['track: &t {marks: *t}', /^Line 1: .*"track.marks.marks" is unknown/],
  ['characters:\n  __proto__: {role: core}', /^Line 2: .*is unknown/],
  ['game: cant-stop\nheights: {2: 4}', /^Line 1: This is an edition of "cant-stop"/],
  ['newField: 1\nformat: 2', /^Line 2: .*format 2.*Update Parlour/],
  ['{"game": "team-race", "moves": []}', /the record of a game/],
  ['- 1', /^Line 1: An edition is a list of settings/],
  [`name: ${'x'.repeat(41)}`, /^Line 1: .*1 to 40 characters/],
  ['name: "a\\e[31m"', /^Line 1: .*one line.*\\u001b/],
  [' \n', /empty/],
])('%j is refused with its place and cause', (file, message) => {
  expect(() => read(file)).toThrow(InputError);
  expect(() => read(file)).toThrow(message);
});

test.each([
  ['size', '#'.repeat(256 * 1024 + 1), 'at most 256 KiB'],
  ['brackets', `a: ${'['.repeat(100_000)}`, 'nested more than 16 deep'],
  ['dashes', '- '.repeat(100_000), 'nested more than 16 deep'],
  ['aliases', `a: &a 1\nb: [${'*a, '.repeat(101)}]`, 'at most 100 aliases'],
])('a file is refused for its %s', (_, file, message) => {
  expect(() => read(file)).toThrow(message);
});

test('whatever is typed into a file, it is read or refused', () => {
  const pieces = [
    ...':-[]{},&*!|>?#"\'\n \t',
    'constructor',
    '<<',
    '0',
    '：',
    ': ',
    '\n  ',
    'null',
  ];
  const edit = fc.tuple(fc.nat(MINE.length), fc.nat(6), fc.constantFrom(...pieces));
  const isReadOrRefused = (edits) => {
    const file = edits.reduce(
      (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
      MINE,
    );
    try {
      expect(read(file).format).toBe(1);
    } catch (error) {
      expect(error, file).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), isReadOrRefused), {
    seed: 1,
    numRuns: 400,
  });
});
