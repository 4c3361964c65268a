import { GOODS, lootOf } from './goods.ts';
import type { DemandId, Loot, Player } from './types.ts';

/** So much loot and cash: what a demand asks for, or what someone has. */
export type Stash = Pick<Player, 'loot' | 'cash'>;

export interface Demand extends Stash {
  readonly points: number;
}

const demand = (points: number, loot: Partial<Loot>, cash = 0): Demand => ({
  points,
  loot: lootOf(loot),
  cash,
});

const DEMANDS = new Map<DemandId, Demand>([
  ['crate-art', demand(4, { crate: 1, art: 1 })],
  ['crate-jewel', demand(4, { crate: 1, jewel: 1 })],
  ['crate-gin', demand(4, { crate: 1, gin: 1 })],
  ['art-jewel', demand(4, { art: 1, jewel: 1 })],
  ['art-gin', demand(4, { art: 1, gin: 1 })],
  ['jewel-gin', demand(4, { jewel: 1, gin: 1 })],
  ['crate-art-jewel', demand(7, { crate: 1, art: 1, jewel: 1 })],
  ['crate-art-gin', demand(7, { crate: 1, art: 1, gin: 1 })],
  ['crate-jewel-gin', demand(7, { crate: 1, jewel: 1, gin: 1 })],
  ['art-jewel-gin', demand(7, { art: 1, jewel: 1, gin: 1 })],
  ['2crate', demand(7, { crate: 2 }, 3)],
  ['2art', demand(7, { art: 2 }, 3)],
  ['2jewel', demand(7, { jewel: 2 }, 3)],
  ['2gin', demand(7, { gin: 2 }, 3)],
  ['one-of-each', demand(10, { crate: 1, art: 1, jewel: 1, gin: 1 })],
  ['2crate-2gin', demand(10, { crate: 2, gin: 2 })],
  ['2art-2jewel', demand(10, { art: 2, jewel: 2 })],
  ['3crate', demand(10, { crate: 3 }, 4)],
  ['3art', demand(10, { art: 3 }, 4)],
  ['3jewel', demand(10, { jewel: 3 }, 4)],
  ['3gin', demand(10, { gin: 3 }, 4)],
]);

export const DEMAND_IDS: readonly DemandId[] = [...DEMANDS.keys()];

export const demandOf = (id: DemandId): Demand => DEMANDS.get(id)!;

export function canPay({ loot, cash }: Stash, id: DemandId): boolean {
  const cost = demandOf(id);
  const { crate, art, jewel, gin } = cost.loot;
  const hasGoods = loot.crate >= crate && loot.art >= art && loot.jewel >= jewel && loot.gin >= gin;
  return hasGoods && cash >= cost.cash;
}

/** What this stash is still short of. */
export function lacking({ loot, cash }: Stash, id: DemandId): Stash {
  const cost = demandOf(id);
  const short = lootOf({});
  for (const good of GOODS) short[good] = Math.max(0, cost.loot[good] - loot[good]);
  return { loot: short, cash: Math.max(0, cost.cash - cash) };
}

export function afterDelivery(player: Player, id: DemandId): Player {
  const cost = demandOf(id);
  const loot = lootOf(player.loot);
  for (const good of GOODS) loot[good] -= cost.loot[good];
  return { cash: player.cash - cost.cash, score: player.score + cost.points, loot };
}
