// What changes hands in each event. The flights, the counts and the round's summary all read this.
import type { Seat } from '../../../engine/game.ts';
import { demandOf } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import type { WithEdition } from '../edition/types.ts';
import { GOODS } from '../goods.ts';
import { termsOf } from '../market.ts';
import type { Event, Good, Location, Player } from '../types.ts';

export type Item = Good | 'cash' | 'points';
export type Amounts = Partial<Record<Item, number>>;

export const ITEMS: readonly Item[] = [...GOODS, 'cash', 'points'];

export const amountsOf = ({ loot, cash, score }: Partial<Player>): Amounts => ({
  ...loot,
  cash,
  points: score,
});

/** The `data-anchor` of each place on the board that can give or receive. */
export const anchors = {
  seat: (seat: Seat): string => `seat-${seat}`,
  location: (location: Location): string => `location-${location}`,
  demand: (slot: number): string => `demand-${slot}`,
};

interface Transfer {
  readonly item: Item;
  readonly count: number;
  readonly from: string;
  readonly to: string;
}

/** A negative amount goes the other way. */
const transfers = (from: string, to: string, amounts: Amounts): Transfer[] =>
  ITEMS.flatMap((item) => {
    const count = amounts[item] ?? 0;
    if (count === 0) return [];
    return count > 0 ? { item, count, from, to } : { item, count: -count, from: to, to: from };
  });

export function transfersIn(game: WithEdition, event: Event): Transfer[] {
  const { seat, location, demand } = anchors;
  switch (event.type) {
    case 'bribe':
      return transfers(seat(event.seat), seat(event.cop), { cash: editionOf(game).bribe });
    case 'bust':
      return transfers(seat(event.seat), seat(event.cop), event.loot);
    case 'looting': {
      const haul = { cash: event.share, ...(event.good && { [event.good]: 1 }) };
      return event.seats.flatMap((to) => transfers(location(event.location), seat(to), haul));
    }
    case 'market': {
      const { goods, cash } = termsOf(game, event.action);
      return transfers(location(event.location), seat(event.seat), { [event.good]: goods, cash });
    }
    case 'deliver': {
      const { loot, cash, points } = demandOf(game, event.demand);
      return transfers(seat(event.seat), demand(event.slot), { ...loot, cash, points: -points });
    }
    default:
      return [];
  }
}

/** What these events gave a seat, less what they took. */
export function changeFor(
  game: WithEdition,
  seat: Seat,
  events: readonly Event[],
): Record<Item, number> {
  const change = { crate: 0, art: 0, jewel: 0, gin: 0, cash: 0, points: 0 };
  for (const { item, count, from, to } of events.flatMap((event) => transfersIn(game, event))) {
    if (to === anchors.seat(seat)) change[item] += count;
    if (from === anchors.seat(seat)) change[item] -= count;
  }
  return change;
}
