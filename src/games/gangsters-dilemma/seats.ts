import type { Seat } from '../../engine/game.ts';
import { lootOf } from './goods.ts';
import type { Player, View } from './types.ts';

export const playerAt = ({ players }: View, seat: Seat): Player => players[seat - 1]!;

export const copyPlayer = ({ cash, score, loot }: Player): Player => ({
  cash,
  score,
  loot: lootOf(loot),
});

export const leftOf = ({ players }: View, seat: Seat): Seat => (seat % players.length) + 1;

/** Every seat, clockwise from the cop's left. The cop comes last. */
export function fromCopsLeft({ players, cop }: View): Seat[] {
  return players.map((_, index) => ((cop! + index) % players.length) + 1);
}
