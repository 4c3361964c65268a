import { DIE_BARS, type LuckChart } from '../../engine/luck.ts';
import { isBust } from './climbing.ts';
import { COLUMNS } from './columns.ts';
import { ROLLS } from './dice.ts';
import { bustingRolls } from './odds.ts';
import type { CantStop } from './types.ts';

/** Where each band of risk ends. */
const RISKS = [0.1, 0.2, 0.35, 1];

export const luck: readonly LuckChart<CantStop>[] = [
  {
    id: 'busts',
    bars: ['0–10%', '10–20%', '20–35%', '35–100%'],
    hasTotal: true,
    count(state) {
      const risk = bustingRolls(state) / ROLLS.length;
      const band = RISKS.findIndex((end) => risk <= end);
      return { seat: state.seat, barsFor: (dice) => (isBust(state, dice) ? [band] : []) };
    },
  },
  {
    id: 'columns',
    bars: COLUMNS.map(String),
    count: ({ seat }) => ({
      seat,
      barsFor: ([a, b, c, d]) =>
        [...new Set([a + b, a + c, a + d, b + c, b + d, c + d])].map((sum) => COLUMNS.indexOf(sum)),
    }),
  },
  {
    id: 'faces',
    bars: DIE_BARS,
    count: ({ seat }) => ({ seat, barsFor: (dice) => dice.map((face) => face - 1) }),
  },
];
