import { expect, test } from 'vitest';
import { rateInterval } from '../../src/lab/statistics.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])('%i of %i has the interval %f to %f', (successes, trials, low, high) => {
  expect(rateInterval(successes, trials)).toEqual([
    expect.closeTo(low, 4),
    expect.closeTo(high, 4),
  ]);
});
