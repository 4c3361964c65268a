import { expect, test } from 'vitest';
import { Learner } from '../../src/bots/learner.ts';
import { Features, Net } from '../../src/bots/net.ts';
import { packNet, unpackNet } from '../../src/bots/weights.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';

function featuresOf(values) {
  const features = new Features();
  values.forEach((value, input) => value && features.add(input, value));
  return features;
}

test('a net rectifies its hidden units and not its outputs', () => {
  const layer = (weights, biases) => ({
    weights: Float64Array.from(weights),
    biases: Float64Array.from(biases),
  });
  const net = new Net([layer([1, -1, 2, 3], [0.5, -4]), layer([-2, 100], [1])]);
  // The hidden sums are 0.5 + 3 + 2 and −4 − 3 + 3.
  expect([...net.run(featuresOf([3, 1]))]).toEqual([1 - 2 * 5.5]);
});

test('a step moves every weight down the slope that a small nudge shows', () => {
  const net = Net.untrained([3, 8, 8, 2], seededRandom(1));
  const features = featuresOf([0.7, -1, 2]);
  const loss = () => net.run(features).reduce((sum, output) => sum + (output - 1) ** 2 / 2, 0);
  const parts = net.layers.flatMap(({ weights, biases }) => [weights, biases]);
  const before = parts.map((part) => [...part]);
  const downhill = parts.map((part) =>
    [...part].map((weight, at) => {
      const here = loss();
      part[at] = weight + 1e-6;
      const nudged = loss();
      part[at] = weight;
      return Math.sign(here - nudged);
    }),
  );

  const learner = new Learner(net);
  learner.learn(features, (outputs) => outputs.map((output) => output - 1));
  learner.step(1);
  const moved = parts.map((part, index) =>
    [...part].map((weight, at) => Math.round(weight - before[index][at]) || 0),
  );
  expect(moved).toEqual(downhill);
  expect(new Set(downhill.flat())).toEqual(new Set([-1, 0, 1]));
});

test('a net learns exclusive or', () => {
  const net = Net.untrained([2, 8, 1], seededRandom(1));
  const learner = new Learner(net);
  const cases = [0, 1].flatMap((a) => [0, 1].map((b) => [featuresOf([a, b]), a ^ b]));
  for (let step = 0; step < 500; step++) {
    for (const [features, wanted] of cases) learner.learn(features, ([got]) => [got - wanted]);
    learner.step(0.02 * (1 - step / 500));
  }
  for (const [features, wanted] of cases) expect(net.run(features)[0]).toBeCloseTo(wanted, 2);
});

test('shipped weights come back to within 16 bits, zeros too', () => {
  const net = Net.untrained([40, 8, 2], seededRandom(1));
  const { layers } = unpackNet(JSON.parse(JSON.stringify(packNet(net))));
  net.layers.forEach(({ weights, biases }, depth) => {
    expect([...layers[depth].weights]).toEqual([...weights].map((it) => expect.closeTo(it, 4)));
    expect(layers[depth].biases).toEqual(biases);
  });
});
