import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';
import { Match } from '../../src/engine/match.ts';
import { MAX_RECORD_BYTES, readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';

const CLEAN = readFileSync('test/fixtures/worked-game.json', 'utf8');

const read = (file) => readRecord(Buffer.from(file), findGame);
const withFields = (fields) => JSON.stringify({ ...JSON.parse(CLEAN), ...fields }, null, 1);

function finalView(file) {
  const { box, record } = read(file);
  const match = Match.start(box.game, record);
  for (const entry of record.moves) match.play(entry);
  return match.view(null);
}

describe('reads like a clean record', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['two byte-order marks', `\uFEFF\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16 LE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['UTF-16 LE with no mark', Buffer.from(CLEAN, 'utf16le')],
    ['UTF-16 BE with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['capitals', CLEAN.toUpperCase()],
    [
      'extra spaces',
      CLEAN.replaceAll(' ', '   ').replaceAll('"1:', '" 1 :').replaceAll('l"', 'l "'),
    ],
    ['no space after the seat', CLEAN.replaceAll(/"(\d): /g, '"$1:')],
    ['full-width colons and digits', CLEAN.replaceAll('"1: ', '"１：')],
    ['columns in any order', CLEAN.replaceAll(/take (\d+) (\d+)/g, 'take $2 $1')],
    ['dice in any order', CLEAN.replaceAll(/dice (\d) (\d) (\d) (\d)/g, 'dice $3 $1 $4 $2')],
    ['no rules or options', withFields({ rules: undefined, options: undefined })],
    [
      'options in another case',
      withFields({ options: { ColumnsToWin: '3', VARIANT: ' Standard' } }),
    ],
    ['names', withFields({ names: ['Åse', '小美'] })],
  ])('%s', (_name, file) => {
    expect(finalView(file)).toEqual(finalView(CLEAN));
  });
});

describe('refuses', () => {
  test.each([
    ['an empty file', ' \n', 'The file is empty.'],
    ['a cut file', CLEAN.slice(0, 112), /^Line 4, column \d+: not valid JSON/],
    ['a missing comma', CLEAN.replace('"rules": 1,', '"rules": 1'), /^Line 2.*expected a comma/],
    ['a repeated field', CLEAN.replace('"rules"', '"Players"'), '"players" is given twice'],
    ['another encoding', Buffer.from(withFields({ names: ['Åse', 'B'] }), 'latin1'), 'not UTF-8'],
    ['a list', '[]', 'A record is a JSON object, not a list.'],
    ['no moves', withFields({ moves: undefined }), 'The record has no "moves" field.'],
    ['a later format', withFields({ format: 2, extra: 1 }), /format 2.*Update Parlour/],
    ['later rules', withFields({ rules: 2 }), /^Line 4, rules: .*version 2.*Update Parlour/],
    ['a no-break space', CLEAN.replace(' ', '\u00a0'), 'unexpected "\\u00a0"'],
    ['a misspelt field', withFields({ optoins: {} }), 'field "optoins". Did you mean "options"?'],
    ['a misspelt game', withFields({ game: 'cantstop' }), 'Did you mean "cant-stop"?'],
    ['a misspelt option', withFields({ options: { columsToWin: 4 } }), 'mean "columnsToWin"?'],
    ['an inherited name', withFields({ options: { constructor: 4 } }), 'option "constructor"'],
    [
      'a bad value',
      withFields({ options: { variant: 'hop' } }),
      'standard, jump or forced, not "hop"',
    ],
    ['too many players', withFields({ players: 5 }), 'is for 1, 2, 3 or 4 players, not 5'],
    [
      'too many players for an option',
      withFields({ players: 3, options: { columnsToWin: 5, variant: 'jump' } }),
      'cant-stop with columnsToWin=5 is for 1 or 2 players, not 3.',
    ],
    ['too few names', withFields({ names: ['A'] }), 'Give 2 names, not 1.'],
    ['a move that is no text', withFields({ moves: ['1: roll', 7] }), /moves\[1\].*text, not 7/],
    [
      'an illegal move',
      CLEAN.replace('1: take 8 9', '1: take 8'),
      'Line 5, moves[5] (entry 6): "1: take 8" is not legal here. Legal: "1: take 8 9".',
    ],
    ['a move out of turn', withFields({ moves: ['2: roll'] }), 'Legal: "1: roll".'],
    ['dice before a roll', withFields({ moves: ['dice 1 2 3 4'] }), 'Legal: "1: roll".'],
    ['a seven', withFields({ moves: ['1: roll', 'dice 1 2 3 7'] }), 'to "dice 6 6 6 6"'],
    [
      'a move while chance is due',
      withFields({ moves: ['1: roll', '1: stop'] }),
      'chance outcome is due',
    ],
    ['deep nesting', '['.repeat(100_000), 'nested more than 16 deep'],
    ['a huge file', CLEAN.padEnd(MAX_RECORD_BYTES + 1), 'at most 2 MiB'],
  ])('%s', (_name, file, message) => {
    expect(() => read(file)).toThrow(InputError);
    expect(() => read(file)).toThrow(message);
  });

  test('without passing on control characters', () => {
    expect(() => read(withFields({ moves: ['\u001b[2J\u009b'] }))).toThrow('"\\u001b[2J\\u009b"');
  });
});

test('a damaged record either reads or gets one line that says why not', () => {
  const damage = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(4),
    fc.string({ unit: 'binary-ascii', maxLength: 3 }),
  );
  const property = fc.property(damage, ([at, cut, inserted]) => {
    try {
      read(CLEAN.slice(0, at) + inserted + CLEAN.slice(at + cut));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/\n|undefined/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

describe('hints', () => {
  test('are kept', () => {
    expect(read(withFields({ hints: [0, 2] })).record.hints).toEqual([0, 2]);
  });

  test.each([
    [true, 'hints: It must be a list, not true.'],
    [['0'], 'hints[0] (entry 1): It must be a whole number, not "0".'],
    [[-1], 'It must be 0 or more, not -1.'],
    [[0, 999], 'hints[1] (entry 2): There is no moves[999] among'],
    [[1], 'is no decision.'],
    [[2, 2], 'It must be more than the 2 before it.'],
  ])('of %j are refused', (hints, message) => {
    expect(() => read(withFields({ hints }))).toThrow(message);
  });
});
