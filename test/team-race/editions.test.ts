import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';
import { canonicalMove, Match } from '../../src/engine/match.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { readEdition } from '../../src/games/team-race/edition/read.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { position } from './position.ts';

/** The original with one field changed, or with `undefined` removed. */
function changed(path, value) {
  const edition = structuredClone(ORIGINAL);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], edition)[keys.at(-1)] = value;
  return JSON.parse(JSON.stringify(edition));
}

describe('the original', () => {
  test('reads as itself', () => {
    expect(readEdition(structuredClone(ORIGINAL))).toEqual(ORIGINAL);
  });

  test("has the rulebook's deck of 60", () => {
    const counts = (kind) =>
      Object.entries(ORIGINAL.deck).flatMap(([card, count]) =>
        card.startsWith(kind) ? count : [],
      );
    const kinds = ['advance', 'setback', 'everyone', 'double', 'clumsy', 'purify', 'stand-firm'];
    expect(kinds.map(counts)).toEqual([[6, 8, 6, 2], [6, 8, 5, 1], [2, 2], [3], [3], [3], [5]]);
    expect(counts('').reduce((sum, count) => sum + count)).toBe(60);
  });

  test("has the rulebook's board", () => {
    const { marks, shifts } = ORIGINAL.track;
    expect([Object.keys(marks).length, Object.keys(shifts).length]).toEqual([40, 20]);
    expect(Math.max(...Object.values(shifts).map(Math.abs))).toBe(6);
    const traps = Object.keys(marks).filter((square) => marks[square] >= 2 && shifts[square] < 0);
    expect(traps.length).toBeGreaterThan(2);
  });
});

test('an edition is refused for a deck of over 500 cards, or a name that would be lost', () => {
  const deck = Object.fromEntries([1, 2, 3, 4, 5, 6].map((by) => [`advance+${by}`, 99]));
  expect(() => readEdition(changed('deck', deck))).toThrow('"deck" may have at most 500 cards');
  expect(() => readEdition(changed('deck', JSON.parse('{ "__proto__": 1 }')))).toThrow(
    '"deck.__proto__" is not a name',
  );
});

test('a game whose every turn hits the move cap before any question is refused', () => {
  const abilities = 'core-5a core-3b core-6b fun-2a';
  const numbers = { 'core-3b': { multiple: 2, cards: 9 }, 'core-6b': { self: -2 } };
  const endless = () =>
    position({
      players: 2,
      cast: { 1: abilities, 2: abilities },
      hands: { 1: 'double', 2: 'double' },
      numbers: { ...numbers, 'core-5a': { self: 99 }, 'fun-2a': { cards: 9 } },
      length: 400,
      handLimit: 1,
    });
  expect(endless).toThrow('turns go by and nobody is asked anything');
});

describe('an edition is refused, by the name of the field, for', () => {
  const CORE_2A = 'characters.core-2.abilities.core-2a';

  test.each([
    ['format', 2, 'must be 1'],
    ['track', undefined, 'is missing'],
    ['track', [], 'must be an object'],
    ['track.length', 19, 'from 20 to 400, not 19'],
    ['track.length', '100', 'not "100"'],
    ['track.width', 10.5, 'a whole number'],
    ['track.marks.1', 1, 'a square from 2 to 99'],
    ['track.marks.7', 4, 'from 1 to 3'],
    ['track.marks.seven', 1, 'not a name'],
    ['track.shifts.100', 1, 'a square from 2 to 99'],
    ['track.shifts.7', -100, 'from -99 to 99'],
    ['deck.advance-1', 1, 'not a name'],
    ['deck.purify', -1, 'from 0 to 99'],
    ['startingHand', 6, 'at most the hand limit, 5'],
    ['handLimit', 0, 'from 1 to 9'],
    ['actions', null, 'not null'],
    ['characters', {}, 'need 2 with the role core'],
    ['characters.double', { role: 'fun', abilities: {} }, 'not a name'],
    ['characters.core-1.role', 'boss', 'core, support, control or fun'],
    ['characters.core-1.abilities', { 'core-9z': {} }, 'unknown field, "core-9z"'],
    [CORE_2A, { faces: [6], self: 3, other: 1 }, 'unknown field, "other"'],
    [`${CORE_2A}.self`, undefined, 'is missing'],
    [`${CORE_2A}.faces`, [6, 6], 'no repeats'],
    [`${CORE_2A}.faces.0`, 7, 'from 1 to 6'],
    ['characters.core-3.abilities.core-3a.byFace', [1], 'a list of 6 numbers'],
    ['characters.control-3.abilities.control-3a.leadPercent', 101, 'from 0 to 100'],
    ['characters.support-1.abilities.support-1a.fromPercent', -1, 'from 0 to 100'],
  ])('%s = %j', (path, value, problem) => {
    const read = () => readEdition(changed(path, value));
    expect(read).toThrow(InputError);
    expect(read).toThrow(`"${path}"`);
    expect(read).toThrow(problem);
  });

  test.each([[null], [[]], ['text']])('being %j', (given) => {
    expect(() => readEdition(given)).toThrow('The edition must be an object');
  });
});

describe('a record', () => {
  const FIXTURE = JSON.parse(readFileSync('test/fixtures/team-race-1.json', 'utf8'));

  function replay(fields) {
    const { box, record } = readRecord(Buffer.from(JSON.stringify(fields)), findGame);
    const match = Match.start(box.game, record);
    for (const entry of record.moves) match.play(entry);
    return { record, match };
  }

  test('carries its edition, and the original never changes', () => {
    expect(FIXTURE.edition).toEqual(ORIGINAL);
  });

  test.each([
    ['with', FIXTURE],
    ['without', { ...FIXTURE, edition: undefined }],
  ])('replays to its winners %s its edition', (_name, fields) => {
    const { record, match } = replay(fields);
    expect(match.result()).toEqual({ over: true, winners: [1, 3, 5] });
    expect(record.edition).toEqual(ORIGINAL);
  });

  test('is played with the edition that it carries', () => {
    const edition = { ...changed('track.shifts.2', 98), startingHand: 0 };
    const moves = ['character core-1', 'character core-2', '1: roll', 'die 1'];
    const fields = { format: 1, game: 'team-race', players: 2, edition, moves };
    expect(replay(fields).match.result().winners).toEqual([1]);
    expect(replay(fields).record.edition).toEqual(edition);
    expect(() => replay({ ...fields, edition: undefined })).toThrow('"1: roll" is not legal here');
  });

  test('with a bad edition is refused by line and field', () => {
    expect(() => replay({ ...FIXTURE, edition: changed('handLimit', 0) })).toThrow(
      /^Line 1, edition: .*"handLimit"/,
    );
  });

  test("may not carry another game's edition", () => {
    const fields = { format: 1, game: 'cant-stop', players: 2, edition: ORIGINAL, moves: [] };
    expect(() => replay(fields)).toThrow('"heights" is missing');
  });
});

describe('notation', () => {
  test.each([
    ['  PLAY  Advance+3   on 4 ', 'play advance+3 on 4'],
    ['play setback−2 on 12', 'play setback-2 on 12'],
    ['ｐｌａｙ advance＋３ on ４', 'play advance+3 on 4'],
    ['use core-5b on 2 −1', 'use core-5b on 2 -1'],
    ['use support-4a on 2 -0', 'use support-4a on 2 +0'],
    [
      'use support-3b with double advance+2 on 3 double',
      'use support-3b with advance+2 double on 3 double',
    ],
  ])('reads "%s"', (text, move) => {
    expect(canonicalMove(teamRace, text)).toBe(move);
  });

  test.each(['', 'play', 'roll 6', 'play advance+3 on', 'use core-4b with on 2', 'discard purify'])(
    'has no move "%s"',
    (text) => expect(canonicalMove(teamRace, text)).toBeUndefined(),
  );

  test('reads outcomes in any case, and only those that can happen', () => {
    const race = position({ marks: { 4: 1 }, hands: { 2: 'setback-4' } }).play('1 : Roll');
    for (const entry of ['die 0', 'die 7', 'card purify']) {
      expect(() => race.match.play(entry)).toThrow('not legal');
    }
    race.match.play(' DIE  3');
    for (const entry of ['card setback-4', 'character purify', 'die 3']) {
      expect(() => race.match.play(entry)).toThrow('not legal');
    }
    expect(race.play('card Setback−3').hands[1]).toBe('setback-3');
  });
});
