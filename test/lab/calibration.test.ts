import { expect, test } from 'vitest';
import { readSetup } from '../../src/engine/setup.ts';
import { findGame } from '../../src/games/list.ts';
import { simulateGame } from '../../src/lab/simulate.ts';
import { addTally, emptyTally, summarise } from '../../src/lab/tally.ts';

const { game, bots } = findGame('cant-stop');
const GAMES = 100;

/** Two equal bots, and a coach who always says the same. */
async function calibrate(chances) {
  const simulation = {
    game,
    setup: readSetup(game, { players: 2 }),
    bots: [bots.normal, bots.normal],
    seed: 'calibration',
    coach: { chances: () => chances },
  };
  const tally = emptyTally(2);
  for (let index = 0; index < GAMES; index++)
    addTally(tally, await simulateGame(simulation, index));
  return { turns: tally.turns, tenths: summarise(tally, ['a', 'b']).calibration };
}

test('each side is rated once a turn, and a boastful coach is found out', async () => {
  const { turns, tenths } = await calibrate([0.95, 0.05]);
  expect(tenths).toMatchObject([
    { from: 0, positions: turns, rated: expect.closeTo(0.05) },
    { from: 0.9, positions: turns, rated: expect.closeTo(0.95) },
  ]);
  expect(tenths[0].won + tenths[1].won).toBeCloseTo(1);
  expect(tenths[1].interval[1]).toBeLessThan(0.8);
});

test('the interval counts games, since the positions of one share its result', async () => {
  const { tenths } = await calibrate([0.55, 0.45]);
  const [low, high] = tenths[1].interval;
  const byGames = 2 * 1.96 * Math.sqrt(0.25 / GAMES);
  expect(high - low).toBeGreaterThan(0.95 * byGames);
  expect(high - low).toBeLessThan(1.2 * byGames);
});
