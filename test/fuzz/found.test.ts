// What fuzzing has found. A long input would outlast the test's timeout if it were read slowly.
import { expect, test } from 'vitest';
import { normalise } from '../../src/engine/names.ts';
import { readEdition, readRecord, teamRace } from '../../src/library/games.ts';

const read = (file) => readEdition(teamRace, file);

test('an amount of -0 is 0', () => {
  expect(teamRace.moves.parse('use core-1a -0').amount).toBe(0);
});

test("the YAML library's message has no control character, and is cut short", () => {
  expect(() => read('actions: |\u001b[2J')).toThrow('extra characters: |\\u001b[2J.');
  expect(() => read(`actions: ${'|'.repeat(5000)}`)).toThrow(/: \|{50,120}…\.$/);
});

test('a line of escaped quotes is read in one pass', () => {
  expect(() => read(`actions: "${'\\"'.repeat(125_000)}`)).toThrow('must be a whole number');
});

test('stray commas are refused before each becomes an error', () => {
  expect(() => read(`{${','.repeat(250_000)}}`)).toThrow('at most 100000 names, values and signs');
});

test('aliases may not multiply a file', () => {
  const first = `  first: &first {abilities: {core-2a: {faces: [${'1, '.repeat(1000)}]}}}`;
  const copies = Array.from({ length: 99 }, (_, index) => `  c${index}: *first`);
  expect(() => read(['characters:', first, ...copies].join('\n'))).toThrow(
    'uses "*first", and aliases may repeat at most 256 KiB in all',
  );
});

test('an alias means the last anchor of that name above it', () => {
  const file = 'actions: &n 3\nstartingHand: *n\nhandLimit: &n 7\ndeck: {clumsy: *n}';
  expect(read(file)).toMatchObject({ startingHand: 3, deck: { clumsy: 7 } });
  expect(() => read('actions: *n\nhandLimit: &n 7')).toThrow('which nothing above defines');
});

test('a heap of accents is cut to 30, and not sorted', () => {
  const heap = `x${'\u0301\u0316'.repeat(400_000)}`;
  expect(normalise(heap)).toBe(`x${'\u0316'.repeat(15)}${'\u0301'.repeat(15)}`);
  expect(() => readRecord(`{"${heap}": 1}`)).toThrow('Unknown field');
});
