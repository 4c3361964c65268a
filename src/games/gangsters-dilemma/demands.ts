import { editionOf } from './edition/original.ts';
import type { Demand, WithEdition } from './edition/types.ts';
import { GOODS, lootOf } from './goods.ts';
import type { DemandId, Player, View } from './types.ts';

/** So much loot and cash: what a demand asks for, or what someone has. */
export type Stash = Pick<Player, 'loot' | 'cash'>;

/** The whole deck. */
export const demandIdsOf = (game: WithEdition): DemandId[] => Object.keys(editionOf(game).demands);

export const demandOf = (game: WithEdition, id: DemandId): Demand => editionOf(game).demands[id]!;

export const faceUp = (view: View): Demand[] => view.demands.map((id) => demandOf(view, id));

/** What the demands may be worth, ascending. */
export function pointsIn(game: WithEdition): number[] {
  const points = Object.values(editionOf(game).demands).map((demand) => demand.points);
  return [...new Set(points)].sort((a, b) => a - b);
}

export function canPay({ loot, cash }: Stash, cost: Demand): boolean {
  const { crate, art, jewel, gin } = cost.loot;
  const hasGoods = loot.crate >= crate && loot.art >= art && loot.jewel >= jewel && loot.gin >= gin;
  return hasGoods && cash >= cost.cash;
}

/** What this stash is still short of. */
export function lacking({ loot, cash }: Stash, cost: Demand): Stash {
  const short = lootOf({});
  for (const good of GOODS) short[good] = Math.max(0, cost.loot[good] - loot[good]);
  return { loot: short, cash: Math.max(0, cost.cash - cash) };
}

export function afterDelivery(player: Player, cost: Demand): Player {
  const loot = lootOf(player.loot);
  for (const good of GOODS) loot[good] -= cost.loot[good];
  return { cash: player.cash - cost.cash, score: player.score + cost.points, loot };
}
