import { expect, test } from 'vitest';
import { packNet } from '../../src/bots/weights.ts';
import { INPUTS } from '../../src/games/gangsters-dilemma/bots/expert/features.ts';
import { Forecast } from '../../src/games/gangsters-dilemma/bots/expert/forecast.ts';
import { net } from '../../src/games/gangsters-dilemma/bots/expert/net.ts';
import {
  blamesFor,
  OUTPUTS,
  rate,
  shareOut,
} from '../../src/games/gangsters-dilemma/bots/expert/strength.ts';
import { courses } from '../../src/games/gangsters-dilemma/training/courses.ts';
import { position } from './position.ts';

test('the shipped net has a row for each input, and every output', () => {
  const [{ weights, biases }] = net.layers;
  expect(weights.length).toBe(INPUTS * biases.length);
  expect(net.layers.at(-1).biases).toHaveLength(OUTPUTS);
});

test('each output is blamed as much as it moves the loss', () => {
  const has = { 2: { art: 2, cash: 4, score: 14 }, 3: { crate: 2, cash: 3 } };
  const { portraits, outlook } = new Forecast(
    net,
    position({ has, closed: [1, 2] }).view(),
    true,
  ).question();
  const targets = [0.1, 0.2, 0.3, 0.4];
  const chancesWith = (nudged, output, nudge) => {
    const ratings = portraits.map((portrait, at) => {
      const outputs = net.run(portrait.features).slice();
      if (at === nudged) outputs[output] += nudge;
      return rate({ run: () => outputs }, portrait);
    });
    return shareOut(ratings, outlook);
  };
  const lossOf = (chances) =>
    chances.reduce((loss, chance, at) => loss - targets[at] * Math.log(chance), 0);

  const chances = chancesWith();
  const errors = chances.map((chance, at) => chance - targets[at]);
  blamesFor(portraits, outlook, errors).forEach((blames, at) => {
    const slopes = Array.from({ length: OUTPUTS }, (_, output) =>
      expect.closeTo((lossOf(chancesWith(at, output, 1e-6)) - lossOf(chances)) / 1e-6, 4),
    );
    expect(blames).toEqual(slopes);
  });
});

test('a course gives the same weights from the same seed', () => {
  const weightsFrom = (seed) => packNet(courses[0].train({ seed, effort: 0.0001, report() {} }));
  const weights = weightsFrom('a');
  expect(weightsFrom('a')).toEqual(weights);
  expect(weightsFrom('b')).not.toEqual(weights);
});
