import type { Seat } from '../../engine/game.ts';
import { goodsAt, isMarket } from './city.ts';
import { lootOf } from './goods.ts';
import { BUYING_PRICE, SELLING_PRICE } from './numbers.ts';
import { playerAt } from './seats.ts';
import type { Good, Location, MarketAction, Move, Options, Player, View } from './types.ts';

/** What each action does to the looter's stock of a good, and to their cash. */
export const MARKET_TERMS: Record<MarketAction, { goods: number; cash: number }> = {
  loot: { goods: 1, cash: 0 },
  buy: { goods: 1, cash: -BUYING_PRICE },
  sell: { goods: -1, cash: SELLING_PRICE },
};

export function canAfford({ cash, loot }: Player, action: MarketAction, good: Good): boolean {
  const terms = MARKET_TERMS[action];
  return cash + terms.cash >= 0 && loot[good] + terms.goods >= 0;
}

/** A seat's moves of one kind, at the market being resolved. */
export const marketMoves = (view: View, seat: Seat, type: MarketAction): Move[] =>
  goodsAt(view.options, view.location)
    .filter((good) => canAfford(playerAt(view, seat), type, good))
    .map((good) => ({ type, good }));

export function afterDeal(player: Player, action: MarketAction, good: Good): Player {
  const loot = lootOf(player.loot);
  loot[good] += MARKET_TERMS[action].goods;
  return { cash: player.cash + MARKET_TERMS[action].cash, score: player.score, loot };
}

/** What a looter could hold after one trade at this location, or none. */
export function tradesAt(options: Options, location: Location, player: Player): Player[] {
  const ends = [player];
  if (!isMarket(location)) return ends;
  for (const good of goodsAt(options, location)) {
    for (const action of ['buy', 'sell'] as const) {
      if (canAfford(player, action, good)) ends.push(afterDeal(player, action, good));
    }
  }
  return ends;
}

/** What a looter could hold after taking a good at this location, and trading. */
export const haulsAt = (options: Options, location: Location, player: Player): Player[] =>
  goodsAt(options, location).flatMap((good) =>
    tradesAt(options, location, afterDeal(player, 'loot', good)),
  );
