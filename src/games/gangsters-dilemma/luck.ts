import type { LuckChart } from '../../engine/luck.ts';
import { demandOf, pointsIn } from './demands.ts';
import type { Demand, Edition } from './edition/types.ts';
import { GOODS } from './goods.ts';
import type { GangstersDilemma } from './types.ts';

type Chart = LuckChart<GangstersDilemma>;

const MOST_BARS = 6;

/** The first draw is of the cop, and every later one of a demand. */
const byDemand =
  (barsFor: (demand: Demand) => number[]): Chart['count'] =>
  (state) =>
    state.cop === null
      ? undefined
      : {
          seat: null,
          barsFor: (outcome) =>
            outcome.type === 'demand' ? barsFor(demandOf(state, outcome.demand)) : [],
        };

/** A bar for each worth of a demand, or for a few neighbouring ones where there are many. */
function pointsChart(worths: readonly number[]): Chart {
  const perBar = Math.ceil(worths.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(worths.length / perBar) }, (_, bar) => {
    const [least, ...others] = worths.slice(bar * perBar, (bar + 1) * perBar);
    return [least, ...others.slice(-1)].join('–');
  });
  const count = byDemand(({ points }) => [Math.floor(worths.indexOf(points) / perBar)]);
  return { id: 'points', bars, count };
}

const goodsChart: Chart = {
  id: 'goods',
  bars: GOODS.map((good) => ({ key: `goods.${good}` })),
  count: byDemand(({ loot }) => GOODS.flatMap((good, bar) => Array<number>(loot[good]).fill(bar))),
};

export const luck = (edition?: Edition): Chart[] => [
  pointsChart(pointsIn({ edition })),
  goodsChart,
];
