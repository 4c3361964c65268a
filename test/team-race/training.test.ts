import { expect, test } from 'vitest';
import { Features } from '../../src/bots/net.ts';
import { packNet } from '../../src/bots/weights.ts';
import { net } from '../../src/games/team-race/bots/expert.ts';
import { contestOf } from '../../src/games/team-race/bots/value/contest.ts';
import { describeCast, describeRacer } from '../../src/games/team-race/bots/value/features.ts';
import { INPUTS } from '../../src/games/team-race/bots/value/inputs.ts';
import { standingsOf } from '../../src/games/team-race/bots/value/standings.ts';
import { Valuer } from '../../src/games/team-race/bots/value/valuer.ts';
import { courses } from '../../src/games/team-race/training/courses.ts';
import { position } from './position.ts';

test('the shipped net has a row for each input', () => {
  const [{ weights, biases }] = net.layers;
  expect(weights.length).toBe(INPUTS * biases.length);
});

test('the search rates a position as the plain net that is trained does', () => {
  const { state: race } = position({
    cast: { 1: 'core-4', 2: 'fun-2', 3: 'fun-1' },
    at: { 1: 43, 2: 120, 3: 50 },
    hands: { 1: 'advance+2 stand-firm', 4: 'everyone-2' },
    clumsy: [2],
  }).match;
  const seen = { race, standings: standingsOf(race), sight: { hands: true, squares: true } };
  const outputs = race.racers.flatMap((_, racer) => {
    const features = new Features();
    describeCast(features, race, racer);
    describeRacer(features, seen, racer);
    return [...net.run(features)];
  });
  const [chance] = new Valuer(net, seen.sight).contestIn(race).chances;
  expect(chance).toBeCloseTo(contestOf(seen.standings, outputs).chances[0], 10);
});

test('a course gives the same weights from the same seed', () => {
  const weightsFrom = (seed) => packNet(courses[0].train({ seed, effort: 0.0002, report() {} }));
  const weights = weightsFrom('a');
  expect(weightsFrom('a')).toEqual(weights);
  expect(weightsFrom('b')).not.toEqual(weights);
});
