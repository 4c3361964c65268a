import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { cantStopBox } from '../../src/games/cant-stop/box.ts';
import { simulateGame } from '../../src/lab/simulate.ts';
import { addTally, emptyTally, summarise } from '../../src/lab/tally.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { everySetup } from '../support/conformance.ts';
import { position } from './position.ts';

const { game, bots } = cantStopBox;

const choice = (bot, at) =>
  answerAsBot(cantStopBox, { bot, seat: 1, view: at.view(), legal: at.legal() }, seededRandom(1));

async function play(setup, names, games) {
  const simulation = { game, setup, bots: names.map((name) => bots[name]), seed: 'bots' };
  const tally = emptyTally(names.length);
  for (let index = 0; index < games; index++)
    addTally(tally, await simulateGame(simulation, index));
  return tally;
}

describe('rule-of-28', () => {
  test.each([
    ['rolls at 26', { 5: 3, 6: 2, 8: 3 }, {}, 'roll'],
    ['stops at 28', { 5: 3, 6: 3, 8: 3 }, {}, 'stop'],
    ['counts only the steps of this turn', { 5: 3, 6: 3, 8: 3 }, { 6: 1 }, 'roll'],
    ['adds 2 when all are odd', { 5: 2, 7: 4, 9: 3 }, {}, 'stop'],
    ['takes 2 when all are even', { 4: 2, 6: 3, 8: 3 }, {}, 'roll'],
    ['adds 4 when all are low, counting 7', { 5: 3, 6: 3, 7: 3 }, {}, 'stop'],
    ['adds 4 when all are high, counting 7', { 7: 3, 8: 3, 9: 3 }, {}, 'stop'],
    ['rolls while a runner is free', { 2: 2, 12: 2 }, {}, 'roll'],
  ])('%s', (_name, runners, banked, move) => {
    expect(choice('rule-of-28', position({ runners, banked }))).toBe(move);
  });

  test('stops to win, even with a runner free', () => {
    const start = { claimed: { 3: 1, 4: 1 }, runners: { 7: 13 }, banked: { 7: 12 } };
    expect(choice('rule-of-28', position(start))).toBe('stop');
  });

  test('stops if its free runner has nowhere to go', () => {
    const claimed = Object.fromEntries([3, 4, 5, 6, 7, 8, 9, 10, 11].map((column) => [column, 2]));
    expect(choice('rule-of-28', position({ claimed, runners: { 2: 2, 12: 2 } }))).toBe('stop');
  });

  test('pays once for the runner that a double needs', () => {
    expect(choice('rule-of-28', position().roll(3, 3, 4, 4))).toBe('take 7 7');
  });
});

test('glenn-aloi likes the outer columns that rule-of-28 avoids', () => {
  expect(choice('glenn-aloi', position().roll(1, 1, 6, 6))).toBe('take 2 12');
  expect(choice('rule-of-28', position().roll(1, 1, 6, 6))).toBe('take 7 7');
});

test.each([
  ['little to lose on safe columns', { 6: 3, 7: 3, 8: 3 }, 'roll'],
  ['much to lose on risky ones', { 2: 1, 3: 1, 12: 1 }, 'stop'],
])('normal, with %s', (_name, runners, move) => {
  expect(choice('normal', position({ runners }))).toBe(move);
});

test.each([
  ['rule-of-28', 10.8],
  ['glenn-aloi', 9.37],
])('%s takes about %f turns alone', async (bot, expected) => {
  const { turns, games } = await play(readSetup(game, { players: 1 }), [bot], 4000);
  expect(Math.abs(turns / games - expected)).toBeLessThan(0.2);
});

test.each([
  ['stops too soon on the safest columns', { runners: { 6: 3, 7: 3, 8: 2 } }, 'stop'],
  ['rolls on the worst ones, as it has few spaces', { runners: { 2: 1, 3: 1, 12: 1 } }, 'roll'],
  ['banks a column', { runners: { 2: 3, 7: 1, 8: 1 } }, 'stop'],
  ['presses on when it trails', { runners: { 6: 3, 7: 3, 8: 2 }, claimed: { 2: 2, 3: 2 } }, 'roll'],
])('easy %s', (_name, start, move) => {
  expect(choice('easy', position(start))).toBe(move);
});

test.each([
  ['easy', 'random', 200],
  ['normal', 'easy', 200],
  ['expert', 'rule-of-28', 40],
])('%s beats %s', async (better, worse, games) => {
  const tally = await play(readSetup(game, { players: 2 }), [better, worse], games);
  expect(summarise(tally, [better, worse]).bots[0].interval[0]).toBeGreaterThan(0.5);
});

test.each(Object.keys(bots))('%s finishes games under every set-up', async (bot) => {
  for (const setup of everySetup(game)) {
    const { wins } = await play(setup, Array(setup.players).fill(bot), 1);
    expect(wins.reduce((sum, count) => sum + count)).toBe(1);
  }
});
