// The commands that keep a game going, or end it, when people come and go.
import type { Seat } from '../../engine/game.ts';
import { isOverDays, outOfTime } from '../clocks.ts';
import type { Absence, Guest, TableEntry } from '../entries.ts';
import { checkHost } from '../lobby.ts';
import { refusal } from '../refusals.ts';
import { isOver, personAt, seatsAt, seatsHeldBy, type Situation } from '../situation.ts';
import { checkRunning, ownSeat, ownSeats } from './command.ts';

function sendAway(
  { absences }: Situation,
  named: readonly Seat[],
  why: Absence,
): TableEntry | undefined {
  const seats = named.filter((seat) => !absences.has(seat));
  return seats.length > 0 ? { type: 'away', seats, why } : undefined;
}

export const callTime = (situation: Situation, now: number): TableEntry | undefined =>
  sendAway(situation, outOfTime(situation, now), 'clock');

export function goAway(situation: Situation, guest: Guest): TableEntry | undefined {
  const seats = ownSeats(situation, guest);
  checkRunning(situation);
  return sendAway(situation, seats, 'left');
}

export function comeBack(situation: Situation, guest: Guest): TableEntry | undefined {
  const { absences } = situation;
  const seats = ownSeats(situation, guest).filter(
    (seat) => absences.has(seat) && absences.get(seat) !== 'resigned',
  );
  return seats.length > 0 && !isOver(situation) ? { type: 'back', seats } : undefined;
}

/** Checks that the host asks about a person who is not here, and returns their guest's id. */
export function absentGuestAt(
  situation: Situation,
  host: Guest,
  seat: Seat,
  present: readonly Seat[],
): string {
  checkHost(situation.lobby, host);
  checkRunning(situation);
  // A script is never present, and counts on nobody else moving for it.
  if (!situation.lobby.hostMovesOn && !situation.lobby.clock) throw refusal('no-stand-ins');
  if (!seatsAt(situation).includes(seat)) throw refusal('no-such-seat');
  const person = personAt(situation, seat);
  if (!person) throw refusal('not-a-person');
  if (present.includes(seat) || person.guest.id === host.id) throw refusal('player-present');
  return person.guest.id;
}

/** Those who share a device are away together. */
export function handToBot(situation: Situation, guest: string): TableEntry | undefined {
  if (isOverDays(situation.lobby.clock)) throw refusal('clock-decides');
  return sendAway(situation, seatsHeldBy(situation, guest), 'host');
}

export function resign(situation: Situation, guest: Guest, named?: Seat): TableEntry | undefined {
  const seat = ownSeat(situation, guest, named);
  if (situation.absences.get(seat) === 'resigned') return undefined;
  checkRunning(situation);
  return { type: 'away', seats: [seat], why: 'resigned' };
}

export function abandon(
  situation: Situation,
  guest: Guest,
  agrees: boolean,
): TableEntry | undefined {
  const { abandoning, absences } = situation;
  const seats = ownSeats(situation, guest);
  if (agrees ? abandoning.includes(guest.id) : abandoning.length === 0) return undefined;
  checkRunning(situation);
  if (seats.every((seat) => absences.has(seat))) throw refusal('bot-has-seat');
  return { type: 'abandon', guest: guest.id, agrees };
}

export function pause(situation: Situation, host: Guest, paused: boolean): TableEntry | undefined {
  checkHost(situation.lobby, host);
  checkRunning(situation);
  if (!situation.lobby.clock) throw refusal('no-clock');
  const isPaused = situation.clocks.pausedAt !== undefined;
  return paused === isPaused ? undefined : { type: 'pause', paused };
}
