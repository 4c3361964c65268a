// The values that the tuner may give a number. Each keeps its sign, and none makes its card idle.
import { NUMBER_LIMITS } from '../edition/limits.ts';
import type { Edition, Numbers } from '../edition/types.ts';
import { FACES } from '../stack/turn.ts';

export type Value = Numbers[keyof Numbers];

export interface Ladder {
  readonly values: readonly Value[];
  /** Where the edition's own value is among them. */
  readonly start: number;
}

/** Rounder as they grow, so that a step is always a fair share of the number. */
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 70, 99];
/** Those whose squares a player can tell at a glance. */
const MULTIPLES = [2, 5, 10, 20];
const PERCENTS = [5, 7, 8, 9, 10, 12, 15, 20, 30, 40, 50, 60, 70, 80, 90];

/** Any number may shrink, in case it is a slip. None grows by more steps than this. */
const MOST_STEPS_UP = 8;

function around(own: number, scale: readonly number[]): { values: number[]; start: number } {
  const below = scale.filter((value) => value < own);
  const above = scale.filter((value) => value > own).slice(0, MOST_STEPS_UP);
  return { values: [...below, own, ...above], start: below.length };
}

const between = (least: number, most: number): number[] =>
  SIZES.filter((size) => size >= least && size <= most);

/** A list of numbers grows or shrinks as a whole, by its smallest. */
function sized(own: readonly number[], most: number): { values: number[][]; start: number } {
  const sizes = own.filter(Boolean).map(Math.abs);
  if (sizes.length === 0) return { values: [[...own]], start: 0 };
  const smallest = Math.min(...sizes);
  const { values, start } = around(smallest, between(1, most - Math.max(...sizes) + smallest));
  const resized = (size: number): number[] =>
    own.map((number) => number + Math.sign(number) * (size - smallest));
  return { values: values.map(resized), start };
}

/** Faces come and go at the end of the run that is nearer the middle of the die. */
function faceLadder(own: readonly number[]): Ladder {
  const isHigh = Math.min(...own) + Math.max(...own) > FACES.length;
  const inward = isHigh ? [...FACES].reverse() : FACES;
  const order = [
    ...inward.filter((face) => own.includes(face)),
    ...inward.filter((face) => !own.includes(face)),
  ];
  const values = FACES.map((count) =>
    count === own.length ? own : order.slice(0, count).sort((a, b) => a - b),
  );
  return { values, start: own.length - 1 };
}

export function ladderOf(name: keyof Numbers, own: Value, { handLimit }: Edition): Ladder {
  const [, most] = NUMBER_LIMITS[name];
  if (typeof own !== 'number') return name === 'faces' ? faceLadder(own) : sized(own, most);
  if (name.endsWith('Percent')) return around(own, PERCENTS);
  switch (name) {
    case 'upFace':
    case 'downFace':
      return around(own, []);
    case 'multiple':
      return around(own, MULTIPLES);
    case 'factor':
    case 'paidFactor':
    case 'divisor':
    case 'forwardRolls':
      return around(own, between(2, most));
    case 'hand':
    case 'cards':
      return around(own, between(1, handLimit));
    default: {
      const { values, start } = sized([own], most);
      return { values: values.flat(), start };
    }
  }
}
