import type { Range } from '../../../engine/editions/limits.ts';

export const LIMITS = {
  winningScore: [1, 99],
  bribe: [0, 20],
  price: [0, 20],
  points: [1, 99],
  /** Of one good on one demand. */
  goods: [0, 4],
  cash: [0, 20],
  demands: [4, 60],
} as const satisfies Record<string, Range>;

/** A simulation counts deliveries by id, in one object with these. */
export const TAKEN_IDS = [
  'talk',
  'silent',
  'bribe',
  'buy',
  'sell',
  'interrogation',
  'bust',
  'draw',
  'constructor',
];

/** It has a letter, since digits alone would change the order of the demands. */
export const DEMAND_ID = /^(?=.*[a-z])[a-z\d][a-z\d-]{0,29}$/;
