// Who is playing and who is missing, as the screens need to know it.
import { seatsOf, type Seat } from '../../engine/game.ts';
import { isOverDays } from '../../table/clocks.ts';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import { hasSay } from '../../table/outcome.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { isOnDevice } from '../offline/device-ids.ts';

export const isRunning = ({ started, over }: Snapshot): boolean => started && !over;

export const seatsWhere = ({ seats }: Snapshot, test: (seat: SeatView) => unknown): Seat[] =>
  seatsOf(seats.length).filter((seat) => seats[seat - 1] && test(seats[seat - 1]!));

/** The people who play their own seats. */
export const playingSeats = (snapshot: Snapshot): Seat[] =>
  seatsWhere(snapshot, ({ bot, absence }) => !bot && !absence);

/** This device's seats that a bot plays for now, and that can be taken back. */
export const seatsToReclaim = (snapshot: Snapshot): Seat[] =>
  seatsWhere(snapshot, ({ you, absence }) => you && absence && absence !== 'resigned');

/** Whether there is a person on some other device than the viewer's. */
export const hasOthers = (snapshot: Snapshot): boolean =>
  !isOnDevice(snapshot.id) && seatsWhere(snapshot, ({ bot, you }) => !bot && !you).length > 0;

/** Those on other devices whom the table waits for in vain. Over days, that is no news. */
export function missingSeats(snapshot: Snapshot): Seat[] {
  const { seats, clock, waitingFor, present } = snapshot;
  if (isOverDays(clock) || !hasOthers(snapshot)) return [];
  return playingSeats(snapshot).filter(
    (seat) => waitingFor.includes(seat) && !present.includes(seat) && !seats[seat - 1]!.you,
  );
}

/** Those on other devices who have yet to agree to abandon. */
export function undecidedSeats(snapshot: Snapshot): Seat[] {
  const { abandoning } = snapshot;
  const otherGuests = seatsWhere(snapshot, ({ you, local }) => !you && !local);
  const voters = 1 + otherGuests.filter((seat) => abandoning.includes(seat)).length;
  return seatsWhere(
    snapshot,
    ({ bot, you, absence }) => !bot && !you && hasSay(absence, voters),
  ).filter((seat) => !abandoning.includes(seat));
}

export const hasVoted = ({ seats, abandoning }: Snapshot): boolean =>
  abandoning.some((seat) => seats[seat - 1]!.you);

export const canVote = (snapshot: Snapshot): boolean =>
  seatsWhere(snapshot, ({ you, absence }) => you && !absence).length > 0;

export const namesAt = (players: readonly TablePlayer[], seats: readonly Seat[]): string[] =>
  seats.map((seat) => players[seat - 1]!.name);
