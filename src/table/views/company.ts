// Who is at a table, as one guest or a spectator sees it.
import { teamOf, type Seat } from '../../engine/game.ts';
import { settledOrder } from '../dice.ts';
import { botIn, personIn, type Guest } from '../entries.ts';
import type { Company, SeatView } from '../messages.ts';
import {
  chairAt,
  hintsUsedBy,
  isOver,
  occupantOf,
  seatsAt,
  seatsHeldBy,
  teamsAt,
  type Situation,
} from '../situation.ts';
import type { Table } from '../table.ts';
import { tallyOf } from '../tally.ts';

export const pawnAt = (situation: Situation, seat: Seat): number =>
  situation.past?.pawns?.[seat - 1] ?? chairAt(situation, seat) % (teamsAt(situation) ?? Infinity);

export function seatView(situation: Situation, seat: Seat, viewer?: Guest): SeatView | null {
  const occupant = occupantOf(situation, seat);
  if (!occupant) return null;
  const { lobby, match, absences, botMoves } = situation;
  const person = personIn(occupant);
  const teams = teamsAt(situation);
  const hints = hintsUsedBy(situation, seat);
  return {
    name: person?.guest.name ?? botIn(occupant)!,
    bot: !person,
    host: person?.guest.id === lobby.host && !person.local,
    you: person !== undefined && person.guest.id === viewer?.id,
    pawn: pawnAt(situation, seat),
    ...(teams && { team: teamOf(seat, teams) }),
    ...(person?.local && { local: true }),
    ...(person?.expected && !match && { expected: true }),
    ...(absences.has(seat) && { absence: absences.get(seat) }),
    ...(isOver(situation) && botMoves.has(seat) && { botMoves: botMoves.get(seat) }),
    ...(hints && { hints }),
  };
}

function starterAt(situation: Situation): Seat | null {
  const order = situation.match || situation.past ? undefined : settledOrder(situation);
  return order ? order[0]! + 1 : null;
}

export function companyFor({ situation, notices }: Table, viewer: Guest | undefined): Company {
  const { lobby, clocks, abandoning, next } = situation;
  return {
    seats: seatsAt(situation).map((seat) => seatView(situation, seat, viewer)),
    latecomers: (lobby.latecomers ?? []).map(({ id, name }) => ({ name, you: id === viewer?.id })),
    starter: starterAt(situation),
    startsItself: lobby.startsItself ?? false,
    clock: lobby.clock ?? null,
    hints: lobby.hints ?? false,
    paused: clocks.pausedAt !== undefined,
    abandoning: abandoning.flatMap((guest) => seatsHeldBy(situation, guest)),
    notices,
    tally: tallyOf(situation).map(({ key, ...score }) => ({
      ...score,
      bot: key === null,
      you: key === viewer?.id,
    })),
    rematch: next?.table ?? null,
    nextGame: next?.game ?? null,
  };
}
