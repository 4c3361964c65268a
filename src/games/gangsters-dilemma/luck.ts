import type { LuckChart } from '../../engine/luck.ts';
import { DEMAND_IDS, demandOf, type Demand } from './demands.ts';
import { GOODS } from './goods.ts';
import type { GangstersDilemma } from './types.ts';

type Chart = LuckChart<GangstersDilemma>;

const POINTS = [...new Set(DEMAND_IDS.map((id) => demandOf(id).points))];

/** The first draw is of the cop, and every later one of a demand. */
const byDemand =
  (barsFor: (demand: Demand) => number[]): Chart['count'] =>
  ({ cop }) =>
    cop === null
      ? undefined
      : {
          seat: null,
          barsFor: (outcome) =>
            outcome.type === 'demand' ? barsFor(demandOf(outcome.demand)) : [],
        };

export const luck: readonly Chart[] = [
  {
    id: 'points',
    bars: POINTS.map(String),
    count: byDemand(({ points }) => [POINTS.indexOf(points)]),
  },
  {
    id: 'goods',
    bars: GOODS.map((good) => ({ key: `goods.${good}` })),
    count: byDemand(({ loot }) =>
      GOODS.flatMap((good, bar) => Array<number>(loot[good]).fill(bar)),
    ),
  },
];
