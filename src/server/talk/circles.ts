// Who may read and write what. It is always asked of the table as it is now.
import type { Guest } from '../../table/entries.ts';
import { isOver, seatsHeldBy, teamsAt, type Situation } from '../../table/situation.ts';
import type { Channel } from '../../table/talk/messages.ts';
import { pawnAt } from '../../table/views/company.ts';

/** Those who hear a message. A team goes by its pawn. */
export type Circle = 'table' | 'spectators' | `team-${number}`;

export interface Reader {
  readonly guest: Guest | undefined;
  /** A big screen, which the whole room can see. */
  readonly isPublic?: boolean;
}

export const channelOf = (circle: Circle): Channel =>
  circle === 'table' || circle === 'spectators' ? circle : 'team';

export function circlesRead(situation: Situation, { guest, isPublic }: Reader): Circle[] {
  // People can change teams until the start, and would take what they had read with them.
  if (isPublic || !situation.match) return ['table'];
  const seats = seatsHeldBy(situation, guest?.id);
  if (seats.length === 0) return ['table', 'spectators'];
  const pawns = new Set(seats.map((seat) => pawnAt(situation, seat)));
  const isInOneTeam = teamsAt(situation) !== undefined && pawns.size === 1;
  return isInOneTeam ? ['table', `team-${[...pawns][0]!}`] : ['table'];
}

export function circlesWritten(situation: Situation, reader: Reader): Circle[] {
  if (reader.isPublic) return [];
  const read = circlesRead(situation, reader);
  if (!read.includes('spectators')) return read;
  return isOver(situation) ? ['table'] : ['spectators'];
}
