// Who has won, when people may resign and a table may give up.
import { teamOf, type Seat } from '../engine/game.ts';
import type { Absence } from './entries.ts';
import { isOver, personAt, seatsAt, teamsAt, type Ending, type Situation } from './situation.ts';

const hasResigned = ({ absences }: Situation, seat: Seat): boolean =>
  absences.get(seat) === 'resigned';

function haveAllResigned(situation: Situation, seats: readonly Seat[]): boolean {
  const people = seats.filter((seat) => personAt(situation, seat));
  return people.length > 0 && people.every((seat) => hasResigned(situation, seat));
}

/** The teams, or single seats, that still have a person in the game or never had one. */
function sidesLeft(situation: Situation): Seat[][] {
  const seats = seatsAt(situation);
  const count = teamsAt(situation) ?? seats.length;
  return seats
    .slice(0, count)
    .map((side) => seats.filter((seat) => teamOf(seat, count) === side))
    .filter((side) => !haveAllResigned(situation, side));
}

/**
 * Whether abandoning takes this person's vote, when so many guests want it. A group need not wait for
 * a dead phone, but one player can't undo a game while the other is only away.
 */
export const hasSay = (absence: Absence | undefined, voters: number): boolean =>
  absence === undefined || (voters < 2 && (absence === 'clock' || absence === 'host'));

/** Whether resignations or a vote have ended the game. */
export function endingOf(situation: Situation): Ending | undefined {
  const { absences, abandoning } = situation;
  if ([...absences.values()].includes('resigned')) {
    if (sidesLeft(situation).length === 1) return 'resigned';
    if (haveAllResigned(situation, seatsAt(situation))) return 'resigned';
  }
  const isAgreed = seatsAt(situation).every((seat) => {
    const guest = personAt(situation, seat)?.guest.id;
    return !guest || abandoning.includes(guest) || !hasSay(absences.get(seat), abandoning.length);
  });
  return abandoning.length > 0 && isAgreed ? 'abandoned' : undefined;
}

export function winnersOf(situation: Situation): readonly Seat[] {
  const { match, ending } = situation;
  if (!ending) return match?.result().winners ?? [];
  const sides = sidesLeft(situation);
  return ending === 'resigned' && sides.length === 1 ? sides[0]! : [];
}

/** Whether the rules ended the game with no winner. */
export const isDrawn = (situation: Situation): boolean =>
  isOver(situation) && !situation.ending && winnersOf(situation).length === 0;

/** A bot may go on to win for someone who has resigned, and that is no win of theirs. */
export const countsAsWin = (situation: Situation, seat: Seat): boolean =>
  winnersOf(situation).includes(seat) && !hasResigned(situation, seat);
