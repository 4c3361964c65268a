import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { rateInterval } from '../../src/lab/statistics.ts';
import { beyondChance, binomialChance, normalChance, zFor } from '../../src/lab/stats/chance.ts';
import {
  chanceOfRate,
  differenceOf,
  meanOf,
  quantileOf,
  rateOf,
} from '../../src/lab/stats/estimate.ts';
import { spreadChange } from '../../src/lab/stats/spread.ts';
import { combinationsOf } from '../../src/lab/study/combinations.ts';
import { addCounts, addProducts } from '../../src/lab/study/tally.ts';

const counts = (game) => new Map([['x', game]]);
function sumsOf(games) {
  const sums = {};
  for (const game of games) addCounts(sums, counts(game));
  return sums.x;
}
const times = (length, make) => Array.from({ length }, make);
const holds = ({ interval: [low, high] }, truth) => low <= truth && truth <= high;
const shareOf = (outcomes) => outcomes.filter(Boolean).length / outcomes.length;

test.each([
  [1, 0.3173105],
  [1.959964, 0.05],
  [3, 0.0026998],
  [5, 5.733031e-7],
])('the normal tails beyond %d', (z, chance) => {
  expect(normalChance(z) / chance).toBeCloseTo(1, 4);
  expect(zFor(chance)).toBeCloseTo(z, 4);
});

test('a count’s chance is never less than the exact binomial one', () => {
  const [tries, rate] = [30, 0.25];
  let [exactly, orMore] = [rate ** tries, 0];
  for (let hits = tries; hits > tries * rate + 1; hits--) {
    orMore += exactly;
    expect(binomialChance(hits / tries, tries, rate)).toBeGreaterThanOrEqual(2 * orMore);
    exactly *= (hits / (tries - hits + 1)) * ((1 - rate) / rate);
  }
});

test('Holm’s method stops at the first that chance explains', () => {
  const tests = [0.04, 0.001, 0.03, 0.016].map((chance) => ({ chance }));
  expect(beyondChance(tests)).toEqual([{ chance: 0.001 }, { chance: 0.016 }]);
});

test('one try a game gives Wilson’s interval', () => {
  const { interval } = rateOf(sumsOf(times(50, (_, game) => [Number(game < 10), 1])));
  rateInterval(10, 50).forEach((end, at) => expect(interval[at]).toBeCloseTo(end, 10));
});

test('intervals hold 95% of the time when a game’s tries go together', () => {
  const random = seededRandom('clusters');
  const game = () => {
    const [tries, odds] = [1 + random(12), random(2) ? 1 : 7];
    return [times(tries, () => random(10) < odds).filter(Boolean).length, tries];
  };
  const studies = times(600, () => sumsOf(times(60, game)));
  for (const estimate of [rateOf, meanOf]) {
    expect(shareOf(studies.map((sums) => holds(estimate(sums), 0.4)))).toBeCloseTo(0.95, 1.3);
  }
});

test('a paired difference is narrow, holds, and is seldom significant between equals', () => {
  const random = seededRandom('pairs');
  const differences = times(400, () => {
    const seeds = times(200, () => {
      const ours = random(2);
      return [ours, random(5) ? ours : random(2)].map((wins) => [wins, 1]);
    });
    const products = {};
    for (const [ours, theirs] of seeds) addProducts(products, counts(ours), counts(theirs));
    const [ours, theirs] = [0, 1].map((side) => sumsOf(seeds.map((seed) => seed[side])));
    return differenceOf(ours, theirs, products.x);
  });
  // Unpaired, the margin would be 0.098.
  expect(differences[0].interval[1] - differences[0].value).toBeLessThan(0.06);
  expect(shareOf(differences.map((found) => holds(found, 0)))).toBeGreaterThan(0.93);
  expect(shareOf(differences.map(({ chance }) => chance < 0.05))).toBeCloseTo(0.05, 1.3);
});

test('ten deals won both ways among twenty are no rarer than ten heads in a row', () => {
  const deals = sumsOf(times(20, (_, deal) => [deal < 10 ? 2 : 1, 2]));
  expect(chanceOfRate(deals, 0.5)).toBeCloseTo(2 / 2 ** 10, 3);
});

test.each([
  ['two even editions', [50, 50, 50, 50], [50, 50, 50, 50], 0],
  ['two as uneven as each other', [60, 40, 60, 40], [40, 60, 60, 40], 0],
  ['a gain', [55, 45, 55, 45], [65, 35, 65, 35], -0.1],
])('the change in balance holds for %s', (_, after, before, truth) => {
  const random = seededRandom('balance');
  const played = (percent, games) => {
    const wins = times(games, () => random(100) < percent).filter(Boolean).length;
    return [games, wins, games, wins, wins, games];
  };
  // Each two are rivals in every game, so one's wins are the other's losses.
  const rivals = (percents, games) =>
    [0, 2].flatMap((at) => {
      const sums = played(percents[at], games);
      return [sums, sums.map((sum) => (sum === games ? games : games - sum))];
    });
  const found = times(200, () => {
    const [ours, theirs] = [rivals(after, 100), rivals(before, 300)];
    return spreadChange(
      ours.map((sums, at) => ({ ours: sums, theirs: theirs[at], among: 2 })),
      0.5,
      100,
    );
  });
  expect(shareOf(found.map((one) => holds(one, truth)))).toBeGreaterThan(0.9);
  const sure = shareOf(found.map(({ chance }) => chance < 0.05));
  expect(truth === 0 ? 1 - sure : sure).toBeGreaterThan(truth === 0 ? 0.92 : 0.7);
});

test('a quantile and its interval come from the ranks', () => {
  const lengths = times(100, (_, at) => [at + 1, 1]);
  expect(quantileOf(lengths, 0.5)).toEqual({ value: 50, interval: [40, 61], games: 100 });
  expect(quantileOf(lengths, 0.9).value).toBe(90);
});

test('two strong characters are no pair, and a planted pair is', () => {
  const strengths = [2, 0.5, 0, -0.5, -1, -1];
  const cast = ['core', 'support'].flatMap((role) =>
    strengths.map((strength, at) => ({ id: role + at, role: { id: role }, strength })),
  );
  const pairsWith = (bonus) => {
    const sums = {};
    for (const a of cast.slice(0, 6)) {
      for (const b of cast.slice(6)) {
        const odds = a.strength + b.strength + (a.id + b.id === 'core2support3' ? bonus : 0);
        const wins = Math.round(500 / (1 + Math.exp(-odds)));
        sums[a.id + b.id] = [500, wins, 500, wins, wins, 500];
      }
    }
    return beyondChance(combinationsOf(sums, cast, (a, b) => a + b, true)).map(({ ids }) => ids);
  };
  expect(pairsWith(0)).toEqual([]);
  expect(pairsWith(0.7)).toEqual([['core2', 'support3']]);
});
