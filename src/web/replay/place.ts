// Where a replay stands is in its address, so that a reload or a link comes back to it.
import type { Eyes } from './film.ts';
import type { Recording } from './recording.ts';

interface Place {
  readonly frame: number;
  readonly eyes: Eyes;
}

const SPECTATOR = 'table';

export function readPlace(search: string, players: number): Place {
  const given = new URLSearchParams(search);
  const seat = Number(given.get('view'));
  const isSeat = Number.isInteger(seat) && seat >= 1 && seat <= players;
  const eyes = isSeat ? seat : given.get('view') === SPECTATOR ? null : 'all';
  return { frame: Math.trunc(Number(given.get('at'))) || 0, eyes };
}

export function formatPlace({ frame, eyes }: Place): string {
  const query = new URLSearchParams({
    ...(frame > 0 && { at: String(frame) }),
    ...(eyes !== 'all' && { view: String(eyes ?? SPECTATOR) }),
  }).toString();
  return query && `?${query}`;
}

/** The pages that show a record, by the start of their addresses. */
export type RecordPage = 'replay' | 'review';

/** The same game at the same place, on another page. A record with no table is in the hash. */
export const addressOf = (page: RecordPage, { table }: Recording, place: Place): string =>
  `/${page}${table ? `/${table.id}` : ''}${formatPlace(place)}${location.hash}`;
