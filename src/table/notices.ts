// What everyone at a table is told, besides the game's own events.
import type { Seat } from '../engine/game.ts';
import type { TableEntry } from './entries.ts';
import type { Notice } from './messages.ts';
import { personAt, seatsHeldBy, type Situation } from './situation.ts';

export type News = Omit<Notice, 'version'>;

const nameAt = (situation: Situation, seat: Seat): string => personAt(situation, seat)!.guest.name;

function nameOf(situation: Situation, guest: string | null): string {
  const people = seatsHeldBy(situation, guest).map((seat) => personAt(situation, seat)!);
  return people.find(({ local }) => !local)?.guest.name ?? '';
}

function newsIn(entry: TableEntry, before: Situation): News[] {
  const host = nameOf(before, before.lobby.host);
  const about = (type: News['type'], seats: readonly Seat[]): News[] =>
    seats.map((seat) => ({ type, name: nameAt(before, seat), host }));

  switch (entry.type) {
    case 'lobby':
      return entry.removed ? [{ type: 'removed', name: entry.removed, host }] : [];
    case 'away':
      return about(entry.why === 'host' ? 'handed-to-bot' : entry.why, entry.seats);
    case 'back':
      return about('back', entry.seats);
    case 'pause':
      return [{ type: entry.paused ? 'paused' : 'resumed', name: host, host }];
    case 'abandon':
      return [
        { type: entry.agrees ? 'abandon' : 'play-on', name: nameOf(before, entry.guest), host },
      ];
    case 'offer':
      return about('seat-offered', [entry.offer.seat]);
    case 'handover':
      return about('seat-claimed', [entry.seat]);
    case 'latecomer': {
      // Only once, or a spectator could talk to the players by changing their name.
      const isNews = entry.waits && !before.timesQueued.has(entry.guest.id);
      return isNews ? [{ type: 'latecomer', name: entry.guest.name, host }] : [];
    }
    default:
      return [];
  }
}

export function newsOf(entry: TableEntry, before: Situation, after: Situation): News[] {
  if (entry.type === 'move') return [];
  const news = newsIn(entry, before);
  const [old, id] = [before.lobby.host, after.lobby.host];
  if (!old || !id || old === id || entry.type === 'handover') return news;
  const host = nameOf(after, id);
  return [...news, { type: 'new-host', name: host, host }];
}
