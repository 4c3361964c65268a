import { describe, expect, test } from 'vitest';
import { pick, shuffled } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { search } from '../../src/lab/tuning/search.ts';

const KNOB = { lowest: -4, highest: 4, weight: 1 };

/** One character a side. Its strength is its own plus its steps: one knob up, one down, one idle. */
function toy(own: number[], { sides = 2, knobs = [KNOB, KNOB, KNOB], allows = () => true } = {}) {
  const strengthOf = (at, [up = 0, down = 0]) => own[at] + 0.2 * up - 0.1 * down;
  const contenders = own.map((_, at) => ({ id: `${at}`, pool: 'all', knobs, allows }));
  const run = (games: number, seed: string, stopAt = Infinity) => {
    const random = seededRandom(seed);
    function* play(menus, first, end) {
      for (let index = first; index < Math.min(end, stopAt); index++) {
        const entrants = shuffled([...own.keys()], random)
          .slice(0, sides)
          .map((contender) => ({ contender, steps: pick(menus[contender], random) }));
        const odds = entrants.map((one) => Math.exp(strengthOf(one.contender, one.steps)));
        let lot = (odds.reduce((a, b) => a + b) * random(1e6)) / 1e6;
        const winner = odds.findIndex((share) => (lot -= share) < 0);
        yield { sides: entrants.map((one) => [one]), winner };
      }
    }
    return search({ contenders, games, seed, play });
  };
  const spreadOf = (steps) => {
    const strengths = steps.map((each, at) => strengthOf(at, each));
    return Math.max(...strengths) - Math.min(...strengths);
  };
  return { run, spreadOf };
}

const changed = (steps) => steps.flatMap((each, at) => (each.some(Boolean) ? [at] : []));

describe('the search', () => {
  test('removes a planted imbalance, with three sides at the table', async () => {
    const { run, spreadOf } = toy([0, 0.8, 0, -0.4], { sides: 3 });
    const { steps } = await run(8000, 'planted');
    expect(spreadOf(steps)).toBeLessThan(0.11);
    expect(changed(steps)).toEqual([1, 3]);
    expect(steps.map(([, , idle]) => idle)).toEqual([0, 0, 0, 0]);
  });

  test.each([30, 3000])('leaves a balanced game alone after %i games', async (games) => {
    const found = await toy([0, 0, 0, 0, 0, 0]).run(games, 'even');
    expect(changed(found.steps)).toEqual([]);
    expect(found.games).toBe(games);
  });

  test('brings the others to a character that cannot change', async () => {
    const { run, spreadOf } = toy([0.6, 0, 0], { knobs: [{ ...KNOB, lowest: 0 }] });
    const { steps } = await run(10_000, 'fixed');
    expect(steps).toEqual([[0], [3], [3]]);
    expect(spreadOf(steps)).toBeCloseTo(0);
  });

  test('keeps to the numbers that are allowed', async () => {
    const { run, spreadOf } = toy([0.4, 0, 0, 0], { allows: ([up]) => up === 0 });
    const { steps } = await run(8000, 'allowed');
    expect(steps.map(([up]) => up)).toEqual([0, 0, 0, 0]);
    expect(spreadOf(steps)).toBeLessThan(0.21);
  });

  test('gives its best so far when the games stop', async () => {
    const { run, spreadOf } = toy([0, 0.8, 0, 0]);
    const { steps, games } = await run(20_000, 'stopped', 5200);
    expect(games).toBe(5200);
    expect(spreadOf(steps)).toBeLessThan(0.3);
  });
});
