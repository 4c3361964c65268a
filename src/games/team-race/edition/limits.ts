// What an edition's numbers may be. The readers, the workshop's forms and the tuner share them.
import type { Range } from '../../../engine/editions/limits.ts';
import type { Numbers } from './types.ts';

const FACE: Range = [1, 6];
const DISTANCE: Range = [-99, 99];
const FEW: Range = [1, 9];
const PERCENT: Range = [0, 100];

export const MAX_CHARACTERS = 100;
export const MAX_CHARACTER_NAME = 24;
export const MAX_CARDS = 500;
/** One for each of two teams. A larger table says what more it needs. */
export const LEAST_CORES = 2;

export const CHARACTER_ID = /^[a-z][a-z\d-]{0,29}$/;

export const LIMITS = {
  length: [20, 400],
  width: [4, 20],
  marks: [1, 3],
  shift: DISTANCE,
  copies: [0, 99],
  startingHand: [0, 9],
  handLimit: FEW,
  actions: [0, 9],
} as const satisfies Record<string, Range>;

/** For a list, the range of each item. */
export const NUMBER_LIMITS: Readonly<Record<keyof Numbers, Range>> = {
  faces: FACE,
  upFace: FACE,
  downFace: FACE,
  byFace: DISTANCE,
  byMarks: FEW,
  self: DISTANCE,
  other: DISTANCE,
  choices: DISTANCE,
  perAdvance: FEW,
  perCard: FEW,
  fewer: FACE,
  rows: FEW,
  factor: FEW,
  paidFactor: FEW,
  divisor: FEW,
  multiple: [2, 99],
  cards: FEW,
  marks: LIMITS.marks,
  hand: FEW,
  forwardRolls: FEW,
  fromPercent: PERCENT,
  toPercent: PERCENT,
  belowPercent: PERCENT,
  leadPercent: PERCENT,
  backPercent: PERCENT,
};

/** How long the lists are. Those whose length may vary have no repeats. */
export const LIST_LENGTHS: Readonly<Partial<Record<keyof Numbers, Range>>> = {
  faces: [1, 6],
  choices: [1, 6],
  byFace: [6, 6],
  byMarks: [3, 3],
};
