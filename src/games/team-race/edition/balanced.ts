import { merged } from '../../../engine/editions/merge.ts';
import { ORIGINAL } from './original.ts';
import type { Edition } from './types.ts';

/** From the search of `parlour lab --tune`, then adjusted. docs/tuning.md has how, and the win rates. */
export const BALANCED: Edition = merged(ORIGINAL, {
  name: 'balanced',
  characters: {
    'core-1': { abilities: { 'core-1a': { divisor: 3 } } },
    'core-2': { abilities: { 'core-2a': { self: 1 } } },
    'core-3': { abilities: { 'core-3a': { byFace: [6, 6, 7, 7, 8, 8] }, 'core-3b': { cards: 2 } } },
    'core-4': { abilities: { 'core-4b': { self: -1 } } },
    'core-5': { abilities: { 'core-5a': { self: 2 }, 'core-5b': { self: 1 } } },
    'core-6': { abilities: { 'core-6a': { byMarks: [1, 2, 2] } } },
    'support-1': { abilities: { 'support-1a': { fromPercent: 10 }, 'support-1b': { hand: 2 } } },
    'support-2': { abilities: { 'support-2a': { self: -4 }, 'support-2b': { hand: 2 } } },
    'support-3': { abilities: { 'support-3a': { cards: 3, other: 3 } } },
    'support-4': { abilities: { 'support-4a': { belowPercent: 9 } } },
    'support-6': { abilities: { 'support-6b': { perAdvance: 6 } } },
    'control-1': { abilities: { 'control-1a': { faces: [4, 5, 6], other: -3 } } },
    'control-3': { abilities: { 'control-3a': { leadPercent: 40 } } },
    'control-4': { abilities: { 'control-4a': { other: -1 } } },
    'control-5': { abilities: { 'control-5a': { other: -4 } } },
    'control-6': { abilities: { 'control-6b': { belowPercent: 50 } } },
  },
});
