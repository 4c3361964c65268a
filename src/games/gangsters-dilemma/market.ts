import type { Seat } from '../../engine/game.ts';
import { goodsAt, isMarket } from './city.ts';
import { editionOf } from './edition/original.ts';
import type { WithEdition } from './edition/types.ts';
import { lootOf } from './goods.ts';
import { playerAt } from './seats.ts';
import type { Good, Location, MarketAction, Move, Player, View } from './types.ts';

/** What changes hands for a good, whichever way it goes. */
export const priceOf = (game: WithEdition, action: MarketAction): number =>
  action === 'loot' ? 0 : editionOf(game).prices[action];

/** What an action does to the looter's stock of a good, and to their cash. */
export function termsOf(game: WithEdition, action: MarketAction): { goods: number; cash: number } {
  const price = priceOf(game, action);
  return action === 'sell' ? { goods: -1, cash: price } : { goods: 1, cash: -price };
}

function canAfford(
  game: WithEdition,
  { cash, loot }: Player,
  action: MarketAction,
  good: Good,
): boolean {
  const terms = termsOf(game, action);
  return cash + terms.cash >= 0 && loot[good] + terms.goods >= 0;
}

/** A seat's moves of one kind, at the market being resolved. */
export const marketMoves = (view: View, seat: Seat, type: MarketAction): Move[] =>
  goodsAt(view.options, view.location)
    .filter((good) => canAfford(view, playerAt(view, seat), type, good))
    .map((good) => ({ type, good }));

export function afterDeal(
  game: WithEdition,
  player: Player,
  action: MarketAction,
  good: Good,
): Player {
  const terms = termsOf(game, action);
  const loot = lootOf(player.loot);
  loot[good] += terms.goods;
  return { cash: player.cash + terms.cash, score: player.score, loot };
}

/** What a looter could hold after one trade at this location, or none. */
export function tradesAt(view: View, location: Location, player: Player): Player[] {
  const ends = [player];
  if (!isMarket(location)) return ends;
  for (const good of goodsAt(view.options, location)) {
    for (const action of ['buy', 'sell'] as const) {
      if (canAfford(view, player, action, good)) ends.push(afterDeal(view, player, action, good));
    }
  }
  return ends;
}

/** What a looter could hold after taking a good at this location, and trading. */
export const haulsAt = (view: View, location: Location, player: Player): Player[] =>
  goodsAt(view.options, location).flatMap((good) =>
    tradesAt(view, location, afterDeal(view, player, 'loot', good)),
  );
