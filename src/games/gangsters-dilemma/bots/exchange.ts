// The bots were tuned on the original, so they reckon an edition's points and cash in the original's.
import { sum } from '../../../bots/mixing.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition } from '../edition/types.ts';
import { countLoot } from '../goods.ts';

/** What one of the edition's is in the original's. */
export interface Exchange {
  readonly point: number;
  readonly dollar: number;
}

/** Enough for the dearest demand, a bribe and a purchase, with a dollar to spare. */
const usefulCashIn = ({ demands, bribe, prices }: Edition): number =>
  Math.max(...Object.values(demands).map(({ cash }) => cash)) + bribe + prices.buy + 1;

export const USEFUL_CASH = usefulCashIn(ORIGINAL);

/** What the whole deck pays for each good that it asks for. Cash counts by the goods that it buys. */
function pointsForAGood({ demands }: Edition, dollar: number): number {
  const deck = Object.values(demands);
  const costs = deck.map(
    ({ loot, cash }) => countLoot(loot) + (cash * dollar) / ORIGINAL.prices.buy,
  );
  return sum(deck.map(({ points }) => points)) / sum(costs);
}

const known = new WeakMap<Edition, Exchange>();

export function exchangeFor(edition: Edition): Exchange {
  let exchange = known.get(edition);
  if (!exchange) {
    // A dollar is never worth more than in the original, since the city pays out as many.
    const dollar = Math.min(1, USEFUL_CASH / usefulCashIn(edition));
    exchange = { point: pointsForAGood(ORIGINAL, 1) / pointsForAGood(edition, dollar), dollar };
    known.set(edition, exchange);
  }
  return exchange;
}
