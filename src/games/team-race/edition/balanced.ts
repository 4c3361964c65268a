import { merged } from '../../../engine/editions/merge.ts';
import { ORIGINAL } from './original.ts';
import type { Edition } from './types.ts';

/** As `parlour lab team-race --tune` left it. docs/tuning.md has the command and the win rates. */
export const BALANCED: Edition = merged(ORIGINAL, {
  name: 'balanced',
  characters: {
    'core-1': { abilities: { 'core-1a': { divisor: 6 } } },
    'core-2': { abilities: { 'core-2a': { faces: [5, 6] }, 'core-2b': { cards: 2 } } },
    'core-3': {
      abilities: {
        'core-3a': { byFace: [5, 5, 6, 6, 7, 7] },
        'core-3b': { multiple: 5, cards: 5 },
      },
    },
    'core-4': { abilities: { 'core-4a': { cards: 4 }, 'core-4b': { self: 0 } } },
    'core-6': { abilities: { 'core-6a': { byMarks: [1, 2, 4] } } },
    'support-1': { abilities: { 'support-1a': { fromPercent: 5 } } },
    'support-3': { abilities: { 'support-3a': { other: 4 } } },
    'support-4': { abilities: { 'support-4a': { belowPercent: 10 } } },
    'support-6': { abilities: { 'support-6b': { perAdvance: 4, perCard: 3 } } },
    'control-1': { abilities: { 'control-1a': { other: -3 } } },
    'control-5': { abilities: { 'control-5a': { other: -4 } } },
    'control-6': {
      abilities: { 'control-6a': { other: -12 }, 'control-6b': { belowPercent: 50 } },
    },
  },
});
