// What loot and cash are worth to their holder, roughly in the original's points.
import { goodsAt } from '../city.ts';
import { demandOf } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import type { Demand } from '../edition/types.ts';
import { countLoot, GOODS, lootOf } from '../goods.ts';
import { afterDeal, tradesAt } from '../market.ts';
import type { Location, Player, View } from '../types.ts';
import { exchangeFor, USEFUL_CASH, type Exchange } from './exchange.ts';

/** For the demands that are yet to come. Cash beyond `USEFUL_CASH` finds no use. */
const ANY_GOOD = 0.2;
const ANY_DOLLAR = 0.35;

/** How much of a demand's points is left by each good, and each dollar, that it still lacks. */
const PER_MISSING_GOOD = 0.45;
const PER_MISSING_DOLLAR = 0.8;

/** The same loot can't fill every demand, so all but the nearest count for less. */
const OTHER_DEMANDS = 0.15;

const WINNING_BONUS = 6;

/** `needed` is how many points the player is from winning. */
function prospect(
  { loot, cash }: Player,
  cost: Demand,
  needed: number,
  { point, dollar }: Exchange,
): number {
  let points = cost.points < needed ? cost.points * point : needed * point + WINNING_BONUS;
  for (const good of GOODS) points *= PER_MISSING_GOOD ** Math.max(0, cost.loot[good] - loot[good]);
  return points * PER_MISSING_DOLLAR ** (dollar * Math.max(0, cost.cash - cash));
}

export function worth(player: Player, view: View): number {
  const edition = editionOf(view);
  const exchange = exchangeFor(edition);
  let nearest = 0;
  let all = 0;
  for (const id of view.demands) {
    const points = prospect(
      player,
      demandOf(view, id),
      edition.winningScore - player.score,
      exchange,
    );
    nearest = Math.max(nearest, points);
    all += points;
  }
  const cash = Math.min(player.cash * exchange.dollar, USEFUL_CASH);
  const spare = ANY_GOOD * countLoot(player.loot) + ANY_DOLLAR * cash;
  return nearest + OTHER_DEMANDS * (all - nearest) + spare;
}

/** The worth after the best trade at this location, or none. */
export const worthAfterTrading = (player: Player, view: View, location: Location): number =>
  Math.max(...tradesAt(view, location, player).map((end) => worth(end, view)));

/** What looting a location adds, with this share of its cash. */
export function gainAt(view: View, player: Player, location: Location, share: number): number {
  const paid = { ...player, cash: player.cash + share };
  const outcomes = goodsAt(view.options, location).map((good) =>
    worthAfterTrading(afterDeal(view, paid, 'loot', good), view, location),
  );
  return Math.max(...outcomes) - worth(player, view);
}

export const lossIfBusted = (view: View, player: Player): number =>
  worth(player, view) - worth({ ...player, loot: lootOf({}) }, view);
