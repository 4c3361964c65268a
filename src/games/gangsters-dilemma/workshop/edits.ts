// What keeps the demands valid while they are edited.
import type { Range } from '../../../engine/editions/limits.ts';
import { LIMITS } from '../edition/limits.ts';
import type { Demand, Edition } from '../edition/types.ts';
import { countLoot, lootOf } from '../goods.ts';

export const NEW_DEMAND: Demand = { points: 3, loot: lootOf({ crate: 1 }), cash: 2 };

/** A demand must ask for something, so the last thing that it asks for can't go below 1. */
export function askingRange(demand: Demand, amount: number, [least, most]: Range): Range {
  return [countLoot(demand.loot) + demand.cash === amount ? 1 : least, most];
}

export const canAdd = ({ demands }: Edition): boolean =>
  Object.keys(demands).length < LIMITS.demands[1];

export const canRemove = ({ demands }: Edition): boolean =>
  Object.keys(demands).length > LIMITS.demands[0];
