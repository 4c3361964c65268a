import { expect, test } from 'vitest';
import { makeRecord } from '../../src/engine/record.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { findGame } from '../../src/games/list.ts';
import { CountOdds } from '../../src/lab/count-odds.ts';
import { luckIn } from '../../src/lab/luck.ts';
import { playedRecord } from '../support/played.ts';

function luckOf(record, seat) {
  const { game, luck } = findGame(record.game);
  return Object.fromEntries(
    luckIn(game, luck(record.edition), record, seat).map((each) => [each.chart.id, each]),
  );
}

test('a hundred coins usually give 40 to 60 heads', () => {
  const odds = new CountOdds();
  for (let coin = 0; coin < 100; coin++) odds.add([0, 1].map((heads) => [heads, 0.5]));
  expect([odds.mean, odds.usualRange()]).toEqual([50, [40, 60]]);
});

test('a bust is held against the exact risk of that roll, for whoever rolled', () => {
  const moves = [
    ...['1: roll', 'dice 3 3 4 4', '1: take 6 8', '1: roll', 'dice 1 1 6 6', '1: take 7 7'],
    ...['1: roll', 'dice 1 1 1 1', '2: roll', 'dice 6 6 6 6'],
  ];
  const record = makeRecord(
    'cant-stop',
    readSetup(findGame('cant-stop').game, { players: 2 }),
    moves,
  );
  const { busts, columns, faces } = luckOf(record, 1);
  // With climbers on 6, 7 and 8, 104 rolls of the 1,296 bust.
  expect(busts.total).toEqual({ seen: 1, expected: expect.closeTo(104 / 1296, 9), usual: [0, 1] });
  expect(busts.bars.map(({ seen }) => seen)).toEqual([1, 0, 0, 0]);
  expect(columns.bars[5]).toMatchObject({ seen: 2, expected: expect.closeTo((3 * 834) / 1296, 9) });
  expect(faces.bars.map(({ seen }) => seen)).toEqual([6, 0, 2, 2, 0, 2]);
  expect(luckOf(record, null).faces.bars[5].seen).toBe(6);
  expect(luckOf({ ...record, proof: { from: 7 } }, 1).faces.total.seen).toBe(4);
});

test.each([
  ['cant-stop', 2, 'faces', /^dice/],
  ['gangsters-dilemma', 4, 'points', /^demand/],
  ['team-race', 4, 'faces', /^die/],
])('in %s, fair games mostly stay in the usual range', async (id, players, chart, pattern) => {
  const bars = [];
  for (let seed = 1; seed <= 8; seed++) {
    const record = await playedRecord(id, players, seed);
    const charts = luckOf(record, null);
    expect(charts[chart].draws).toBe(record.moves.filter((entry) => pattern.test(entry)).length);
    bars.push(...Object.values(charts).flatMap((luck) => luck.bars));
  }
  const outside = bars.filter(({ seen, usual: [low, high] }) => seen < low || seen > high);
  const sum = (figure) => bars.reduce((total, bar) => total + bar[figure], 0);
  expect(outside.length / bars.length).toBeLessThan(0.09);
  expect(sum('seen') / sum('expected')).toBeCloseTo(1, 1);
});

test.each(['cant-stop', 'gangsters-dilemma', 'team-race'])(
  '%s has words for each chart',
  async (id) => {
    const { luck, catalogue } = findGame(id);
    expect(Object.keys((await catalogue('en')).luck)).toEqual(luck().map((chart) => chart.id));
  },
);
