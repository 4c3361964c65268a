import type { Seat } from '../../../engine/game.ts';
import type { Dice, Event } from '../types.ts';

/** The roll that busted a seat. It is remembered until that seat rolls again. */
export function lastBust(events: readonly Event[], seat: Seat): Dice | undefined {
  const index = events.findLastIndex((event) => event.seat === seat);
  const roll = events[index - 1];
  return events[index]?.type === 'bust' && roll?.type === 'roll' ? roll.dice : undefined;
}

export function statistics(
  events: readonly Event[],
  seat: Seat,
): Record<'claims' | 'turns' | 'busts' | 'bestTurn', number> {
  const own = events.filter((event) => event.seat === seat);
  const count = (type: Event['type']): number => own.filter((event) => event.type === type).length;
  return {
    claims: count('claim'),
    turns: count('stop') + count('bust'),
    busts: count('bust'),
    bestTurn: Math.max(0, ...own.map((event) => (event.type === 'stop' ? event.spaces : 0))),
  };
}
