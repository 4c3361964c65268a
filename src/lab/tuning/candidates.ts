// The numbers that are worth a thought for one character, and what changing to them costs.
import { pick, type Random } from '../../engine/random.ts';
import type { Contender, Knob, Steps } from '../../engine/tuning.ts';

/** One step costs 1, two 1.5 and five 4, so a large change is shared among several numbers. */
const costOfStep = (step: number): number => (step === 0 ? 0 : 0.7 + 0.3 * Math.abs(step) ** 1.5);

const NEAR = [-2, -1, 1, 2];

export const untouched = ({ knobs }: Contender): Steps => knobs.map(() => 0);

export const costOf = ({ knobs }: Contender, steps: Steps): number =>
  steps.reduce((cost, step, at) => cost + knobs[at]!.weight * costOfStep(step), 0);

const stepsOn = ({ lowest, highest }: Knob): number[] =>
  Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at);

const withStep = (steps: Steps, at: number, step: number): Steps =>
  steps.map((old, knob) => (knob === at ? step : old));

const nearOn = (knob: Knob, from: number): number[] =>
  stepsOn(knob).filter((step) => NEAR.includes(step - from));

/** One knob turned anywhere, or two turned a little. */
export function neighboursOf({ knobs }: Contender, steps: Steps): Steps[] {
  const found: Steps[] = [];
  knobs.forEach((knob, first) => {
    for (const step of stepsOn(knob)) found.push(withStep(steps, first, step));
    for (const step of nearOn(knob, steps[first]!)) {
      for (let second = 0; second < first; second++) {
        for (const other of nearOn(knobs[second]!, steps[second]!)) {
          found.push(withStep(withStep(steps, first, step), second, other));
        }
      }
    }
  });
  return found;
}

/** About half of the knobs turned a little, by lot. */
export function scattered(contender: Contender, random: Random): Steps {
  const steps = contender.knobs.map((knob) => (random(2) ? pick(nearOn(knob, 0), random) : 0));
  return contender.allows(steps) ? steps : scattered(contender, random);
}
