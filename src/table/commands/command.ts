import type { Seat } from '../../engine/game.ts';
import type { PlayedMove } from '../advance.ts';
import type { Guest, TableEntry } from '../entries.ts';
import { refusal } from '../refusals.ts';
import { isOver, seatsHeldBy, type Situation } from '../situation.ts';
import type { Table } from '../table.ts';

/**
 * Checks a request against a table and returns what to store, or `undefined` if it is already done.
 * It never changes the table: that waits until the entry is on disk.
 */
export type Command = (table: Table) => Decision | Promise<Decision>;

export type Decision = TableEntry | PlayedMove | undefined;

/** A table replays its whole log when it is loaded, so what people can repeat at will has a limit. */
export const MAX_CHANGES = 2000;
const REPEATABLE: readonly TableEntry['type'][] = [
  'lobby',
  'back',
  'abandon',
  'offer',
  'latecomer',
];

export function checkRoomFor(table: Table, entry: TableEntry): void {
  if (table.changes < MAX_CHANGES) return;
  const isPause = entry.type === 'pause' && entry.paused;
  if (isPause || REPEATABLE.includes(entry.type)) throw refusal('too-many-changes');
}

export function checkRunning(situation: Situation): void {
  if (!situation.match) throw refusal('not-started');
  if (isOver(situation)) throw refusal('game-over');
}

export function ownSeats(situation: Situation, guest: Guest): Seat[] {
  const seats = seatsHeldBy(situation, guest.id);
  if (seats.length === 0) throw refusal('not-seated');
  return seats;
}

/** The seat that a request names, which a guest with only one may leave out. */
export function ownSeat(situation: Situation, guest: Guest, named: Seat | undefined): Seat {
  const seats = ownSeats(situation, guest);
  const seat = named ?? (seats.length === 1 ? seats[0] : undefined);
  if (seat === undefined) throw refusal('which-seat');
  if (!seats.includes(seat)) throw refusal('not-your-seat');
  return seat;
}
