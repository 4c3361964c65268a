// Editions at the limits of what each game's reader allows.
import { ORIGINAL as CANT_STOP } from '../../src/games/cant-stop/edition/original.ts';
import { ORIGINAL as GANGSTERS } from '../../src/games/gangsters-dilemma/edition/original.ts';
import { ORIGINAL, ORIGINAL_NUMBERS } from '../../src/games/team-race/edition/original.ts';

const one = (role, name, abilities = {}) => ({ role, name, abilities });

export const TALL_MOUNTAIN = {
  ...CANT_STOP,
  name: 'W'.repeat(40),
  heights: { ...CANT_STOP.heights, 2: 20, 6: 20, 7: 1, 12: 1 },
};

export const GREEDY_BOSS = {
  ...GANGSTERS,
  name: '繁體與简体 $t(title) {{game}} Åse Łódź',
  winningScore: 99,
  bribe: 20,
  prices: { buy: 20, sell: 20 },
  demands: {
    all: { points: 99, loot: { crate: 4, art: 4, jewel: 4, gin: 4 }, cash: 20 },
    cash: { points: 1, loot: { crate: 0, art: 0, jewel: 0, gin: 0 }, cash: 1 },
    '2gin': GANGSTERS.demands['2gin'],
    '3art': GANGSTERS.demands['3art'],
  },
};

export const CROWDED_RACE = {
  ...ORIGINAL,
  track: { length: 400, width: 20, marks: { 399: 3 }, shifts: { 399: -99, 2: 99 } },
  deck: { 'advance+99': 7, 'everyone-99': 1, 'stand-firm': 2, clumsy: 0 },
  characters: {
    everything: one('core', 'W'.repeat(24), ORIGINAL_NUMBERS),
    blank: one('core', '龍'.repeat(24)),
    dragon: { ...one('fun', '龙虾 Trần', { 'core-2a': { faces: [6], self: 3 } }), look: 'core-2' },
  },
};
