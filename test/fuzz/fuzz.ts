// What every parser of ours must do with anything at all. For a longer run:
//   PARLOUR_FUZZ_RUNS=5000 PARLOUR_FUZZ_SEED=2 npm test -- fuzz
import { createContext, Script } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';

const { PARLOUR_FUZZ_RUNS: longRun, PARLOUR_FUZZ_SEED: seed = 1 } = process.env;
export const IS_LONG_RUN = Boolean(longRun);
const RUNS = Number(longRun || 20);

/** A test's own timeout can't interrupt a loop, and would not say which input it was. */
const HANG_MS = IS_LONG_RUN ? 10_000 : 50_000;
const call = new Script('work()');
const context = createContext();
const unlessHanging = (work) =>
  call.runInContext(Object.assign(context, { work }), { timeout: HANG_MS });

const SHARED = [Object, Object.prototype, Array.prototype, Function.prototype, String.prototype];
const sharedKeys = () => SHARED.map((object) => Reflect.ownKeys(object).length).join();

function checkRefusal(error, input) {
  if (!(error instanceof InputError)) throw error;
  expect(error.message, 'one line, with no control characters').toMatch(
    /^[^\p{Cc}\u2028\u2029]+$/u,
  );
  expect(error.message.length, 'short enough to read').toBeLessThan(2000);
  const [slip] = /undefined|\[object |NaN/.exec(error.message) ?? [];
  if (slip) expect(fc.stringify(input), error.message).toContain(slip);
}

/**
 * Either `read` refuses an input in a line of words, or `use` accepts what it gives.
 * A cheap parser gets `times` as many inputs.
 */
export function fuzz(name, inputs, { read, use, times = 1, isMostlyRefused = false }) {
  test(name, { timeout: IS_LONG_RUN ? 0 : undefined }, () => {
    const counts = { read: 0, refused: 0 };
    const keys = sharedKeys();
    const attempt = (input) => {
      let value;
      try {
        value = read(input);
      } catch (error) {
        counts.refused++;
        return checkRefusal(error, input);
      }
      counts.read++;
      use(value, input);
    };
    const property = fc.property(inputs, (input) => {
      unlessHanging(() => attempt(input));
      expect(sharedKeys(), 'no prototype is polluted').toBe(keys);
    });
    // Shrinking a hang would take hours.
    fc.assert(property, {
      seed: Number(seed),
      numRuns: Math.ceil(RUNS * times),
      endOnFailure: true,
    });

    if (IS_LONG_RUN) console.log(`${name}: ${counts.read} read, ${counts.refused} refused`);
    if (!isMostlyRefused) expect(counts.read, 'some get past the parser').toBeGreaterThan(0);
  });
}
