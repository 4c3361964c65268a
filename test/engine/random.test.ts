import { expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out.ts';
import { shuffled } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { cantStop } from '../../src/games/cant-stop/rules.ts';

const draws = (random) => Array.from({ length: 8 }, () => random(1296));

test('a seed repeats, and its neighbour differs', () => {
  expect(draws(seededRandom(7))).toEqual(draws(seededRandom('7')));
  expect(draws(seededRandom(7))).not.toEqual(draws(seededRandom(8)));
});

test('a shuffle reaches each order in exactly one way', () => {
  const orders = [0, 1, 2].flatMap((first) =>
    [0, 1].map((second) => shuffled([...'abc'], (limit) => [0, second, first][limit - 1]).join('')),
  );
  expect(orders).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('playing a game out refuses an illegal move', async () => {
  const played = playOut(cantStop, {
    setup: readSetup(cantStop, { players: 1 }),
    players: [{ choose: () => ({ type: 'stop' }) }],
    chance: seededRandom(1),
    choice: seededRandom(2),
  });
  await expect(played).rejects.toThrow('The bot in seat 1 chose an illegal move.');
});
