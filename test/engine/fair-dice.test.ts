import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  fairOutcome,
  hashOf,
  numberBelow,
  orderRandom,
  seedOf,
} from '../../src/engine/fair-dice.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { drawOrder } from '../../src/engine/seating.ts';
import { ROLLS } from '../../src/games/cant-stop/dice.ts';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { findGame } from '../../src/games/list.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const SECRET = '0'.repeat(63) + '1';
const SEED = seedOf(SECRET, ['b'.repeat(64), null, 'a'.repeat(64)]);

test('the test vector in the docs is what the code draws', () => {
  const roll = (drawn) => cantStop.outcomes.format(fairOutcome(cantStop, ROLLS, SEED, drawn));
  const die = (drawn) => fairOutcome(teamRace, [1, 2, 3, 4, 5, 6], SEED, drawn);
  const order = drawOrder(3, 1, orderRandom(SEED)).map((chair) => chair + 1);
  const docs = readFileSync('docs/fair-dice.md', 'utf8');
  for (const value of [hashOf(SECRET), SEED, roll(0), roll(1), roll(2), order.join(', ')]) {
    expect(docs).toContain(`\`${value}\``);
  }
  expect(docs).toContain([0, 1, 2].map((drawn) => `\`die ${die(drawn)}\``).join(', '));
});

test('the algorithm, written again from the docs, gives the same dice', () => {
  expect(hashOf(SECRET)).toBe(sha256(SECRET));
  expect(SEED).toBe(sha256(`seed:${SECRET}:${'a'.repeat(64)}:${'b'.repeat(64)}`));
  const bag = ROLLS.map((dice) => `dice ${dice.join(' ')}`).sort();
  for (let drawn = 0; drawn < 200; drawn++) {
    const number = parseInt(sha256(`${SEED}:chance:${drawn}:0`).slice(0, 8), 16);
    const outcome = fairOutcome(cantStop, ROLLS, SEED, drawn);
    expect(cantStop.outcomes.format(outcome)).toBe(bag[number % 1296]);
  }
});

const PROVEN = ['cant-stop', 'gangsters-dilemma', 'team-race'];

test.each(PROVEN)('a stored proof of version 1 still holds for %s', (game) => {
  const file = readFileSync(`test/fixtures/proof-1-${game}.json`);
  const { record, proven } = readRecord(file, findGame);
  expect(proven).toBe(record.moves.filter((entry) => !entry.includes(':')).length);
});

test('the published hash is not the seed, even if nobody adds randomness', () => {
  expect(seedOf(SECRET, [null])).not.toBe(hashOf(SECRET));
});

test('the order in which a game keeps its bag changes nothing', () => {
  const deck = ['double', 'advance+2', 'purify', 'advance+2', 'setback-1'];
  const draws = (bag) => [...Array(20).keys()].map((at) => fairOutcome(teamRace, bag, SEED, at));
  expect(draws(deck.toReversed())).toEqual(draws(deck));
});

test('low numbers gain nothing, where a plain remainder would give them half', () => {
  const limit = 3 * 2 ** 30;
  const drawn = [...Array(3000).keys()].map((label) => numberBelow(limit, String(label)));
  expect(drawn.filter((number) => number < limit / 3).length / 3000).toBeCloseTo(1 / 3, 1);
  expect(Math.max(...drawn)).toBeLessThan(limit);
});
