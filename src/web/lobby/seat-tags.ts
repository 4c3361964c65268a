import type { Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';

/** The keys, under `lobby.`, of the words beside a person's name. */
export function tagsOf({ seats, present }: Snapshot, seat: Seat): string[] {
  const { bot, you, host, local, expected } = seats[seat - 1]!;
  if (bot) return ['bot'];
  const tags = {
    you: you && !local,
    here: you && local,
    host,
    sharing: !you && local,
    expected: !you && expected,
    away: !you && !expected && !present.includes(seat),
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? tag : []));
}

/** The host may remove anyone else, and others those who share their device. */
export function canRemove({ seats }: Snapshot, seat: Seat): boolean {
  const { bot, you, local } = seats[seat - 1]!;
  return you ? local === true : !bot && seats.some((other) => other?.you && other.host);
}
