import type { Character, Edition } from './types.ts';

/**
 * The designer's V0.1 characters, with our board and deck. A record that names no edition means
 * this one, so it never changes: a new default is a new edition.
 */
export const ORIGINAL: Edition = {
  format: 1,
  track: {
    length: 100,
    width: 10,
    // prettier-ignore
    marks: {
      3: 1, 5: 1, 6: 2, 9: 1, 12: 1, 14: 2, 17: 1, 19: 3, 22: 1, 24: 1,
      27: 2, 29: 1, 32: 1, 35: 2, 36: 1, 39: 1, 41: 1, 43: 3, 46: 1, 48: 1,
      51: 2, 53: 1, 56: 1, 58: 2, 61: 1, 63: 1, 66: 1, 68: 3, 71: 1, 73: 2,
      75: 1, 78: 1, 81: 1, 83: 2, 86: 1, 88: 1, 91: 1, 93: 2, 95: 1, 98: 1,
    },
    // prettier-ignore
    shifts: {
      4: 3, 8: 5, 14: -3, 19: -4, 21: 4, 27: -4, 31: 6, 35: -5, 43: -5, 45: 2,
      49: 3, 58: -4, 59: 5, 68: -6, 72: 4, 79: 3, 83: -3, 87: 2, 93: -3, 97: -5,
    },
  },
  // prettier-ignore
  deck: {
    'advance+1': 6, 'advance+2': 8, 'advance+3': 6, 'advance+4': 2,
    'setback-1': 6, 'setback-2': 8, 'setback-3': 5, 'setback-4': 1,
    'everyone+2': 2, 'everyone-2': 2,
    double: 3, clumsy: 3, purify: 3, 'stand-firm': 5,
  },
  startingHand: 2,
  handLimit: 5,
  actions: 2,
  characters: {
    'core-1': {
      role: 'core',
      abilities: { 'core-1a': { divisor: 2 }, 'core-1b': { forwardRolls: 3 } },
    },
    'core-2': {
      role: 'core',
      abilities: { 'core-2a': { faces: [6], self: 3 }, 'core-2b': { marks: 2, cards: 1 } },
    },
    'core-3': {
      role: 'core',
      abilities: {
        'core-3a': { byFace: [1, 1, 2, 2, 3, 3] },
        'core-3b': { multiple: 10, cards: 1 },
      },
    },
    'core-4': { role: 'core', abilities: { 'core-4a': { cards: 1 }, 'core-4b': { self: 1 } } },
    'core-5': {
      role: 'core',
      abilities: { 'core-5a': { self: 3 }, 'core-5b': { faces: [1], choices: [-1, -2], self: 2 } },
    },
    'core-6': {
      role: 'core',
      abilities: { 'core-6a': { byMarks: [2, 1, 3] }, 'core-6b': { self: 1 } },
    },
    'support-1': {
      role: 'support',
      abilities: {
        'support-1a': { fromPercent: 30, toPercent: 60, fewer: 3, other: 2 },
        'support-1b': { hand: 1, cards: 1 },
      },
    },
    'support-2': {
      role: 'support',
      abilities: { 'support-2a': { self: -3 }, 'support-2b': { hand: 3, backPercent: 20 } },
    },
    'support-3': {
      role: 'support',
      abilities: { 'support-3a': { cards: 1, other: 2 }, 'support-3b': { cards: 2, self: 1 } },
    },
    'support-4': {
      role: 'support',
      abilities: { 'support-4a': { belowPercent: 50 }, 'support-4b': { multiple: 11, cards: 1 } },
    },
    'support-5': { role: 'support', abilities: { 'support-5a': { factor: 2 }, 'support-5b': {} } },
    'support-6': {
      role: 'support',
      abilities: {
        'support-6a': { other: 4, rows: 2 },
        'support-6b': { hand: 4, perAdvance: 2, perCard: 1 },
      },
    },
    'control-1': {
      role: 'control',
      abilities: { 'control-1a': { faces: [5, 6], fromPercent: 60, other: -2 }, 'control-1b': {} },
    },
    'control-2': {
      role: 'control',
      abilities: { 'control-2a': { factor: 2, paidFactor: 3 }, 'control-2b': {} },
    },
    'control-3': {
      role: 'control',
      abilities: {
        'control-3a': { leadPercent: 30 },
        'control-3b': { faces: [4, 5, 6], fewer: 2, other: -2 },
      },
    },
    'control-4': {
      role: 'control',
      abilities: {
        'control-4a': { faces: [5, 6], other: -2 },
        'control-4b': { faces: [1], other: -3, self: -2 },
      },
    },
    'control-5': {
      role: 'control',
      abilities: {
        'control-5a': { other: -2 },
        'control-5b': { byFace: [-1, -1, -2, -2, -3, -3] },
      },
    },
    'control-6': {
      role: 'control',
      abilities: {
        'control-6a': { fromPercent: 50, other: -10 },
        'control-6b': { belowPercent: 20, self: 3 },
      },
    },
    'fun-1': {
      role: 'fun',
      abilities: {
        'fun-1a': { multiple: 7, self: -7, other: -1 },
        'fun-1b': {},
        'fun-1c': { fromPercent: 77, cards: 3 },
      },
    },
    'fun-2': {
      role: 'fun',
      abilities: { 'fun-2a': { cards: 1 }, 'fun-2b': { cards: 3 }, 'fun-2c': {} },
    },
    'fun-3': { role: 'fun', abilities: { 'fun-3a': { upFace: 1, downFace: 2 }, 'fun-3b': {} } },
  },
};

/** Every ability that there is, with its original numbers. */
export const ORIGINAL_NUMBERS: Character['abilities'] = Object.fromEntries(
  Object.values(ORIGINAL.characters).flatMap(({ abilities }) => Object.entries(abilities)),
);
