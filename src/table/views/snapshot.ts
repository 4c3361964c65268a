import type { Seat } from '../../engine/game.ts';
import { makeRecord, type GameRecord } from '../../engine/record.ts';
import { proofOf, sealOf } from '../dice.ts';
import { editionAt } from '../edition.ts';
import type { Guest } from '../entries.ts';
import type { OwnSettings, Snapshot } from '../messages.ts';
import { refusal } from '../refusals.ts';
import { isOver, personAt, seatsAt, seatsHeldBy, type Situation } from '../situation.ts';
import { settingsOf, standingAt } from '../standing.ts';
import type { Table } from '../table.ts';
import { companyFor, seatView } from './company.ts';
import { bySeat, positionFor } from './position.ts';

function standingFor(situation: Situation, seats: readonly Seat[]): OwnSettings {
  if (seats.length === 0 || !standingAt(situation)) return {};
  const settings = bySeat(seats, (seat) => settingsOf(situation, personAt(situation, seat)!));
  return seats.length === 1 ? { standing: settings[seats[0]!] } : { standingBySeat: settings };
}

export function snapshotFor(
  table: Table,
  viewer: Guest | undefined,
  now: number,
  present: readonly Seat[],
): Snapshot {
  const { id, situation } = table;
  const seats = seatsHeldBy(situation, viewer?.id);
  const edition = editionAt(situation);
  return {
    id,
    game: situation.box.game.id,
    options: situation.lobby.setup.options,
    ...(edition && { edition }),
    started: situation.match !== undefined,
    ...(situation.secret && { dice: sealOf(situation) }),
    ...(situation.past && { past: situation.past.moves.length, pawns: situation.past.pawns }),
    present,
    ...companyFor(table, viewer),
    ...standingFor(situation, seats),
    ...positionFor(table, seats, now),
  };
}

/** A running game's record would show its secrets, so nobody gets it. */
export function recordOf({ situation, transcript: { moves }, hinted }: Table): GameRecord {
  if (!isOver(situation)) throw refusal('not-over');
  const names = seatsAt(situation).map((seat) => seatView(situation, seat)!.name);
  const { box, lobby } = situation;
  return makeRecord(box.game.id, lobby.setup, moves, names, proofOf(situation), hinted);
}
