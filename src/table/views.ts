// All that leaves a table is built here, for one guest or for a spectator.
import { seatsOf, teamOf, type Seat, type Viewer } from '../engine/game.ts';
import { makeRecord, type GameRecord } from '../engine/record.ts';
import { botIn, guestIn, type Guest } from './entries.ts';
import type { Position, Prompt, SeatView, Snapshot } from './messages.ts';
import { refusal } from './refusals.ts';
import { settingsOf, standingAt } from './standing.ts';
import type { Table } from './table.ts';

const seatsAt = (table: Table): Seat[] => seatsOf(table.lobby.chairs.length);

export const viewerOf = (table: Table, guest: Guest | undefined): Viewer =>
  (guest && seatsAt(table).find((seat) => guestIn(table.occupantOf(seat))?.id === guest.id)) ??
  null;

export function promptsFor(table: Table, viewer: Viewer): Prompt[] {
  const prompt = viewer === null ? undefined : table.promptOf(viewer);
  if (!prompt) return [];
  const when = table.standingAnswerOf(prompt.seat)?.when;
  if (!when) return [prompt];
  return [{ ...prompt, standing: when === 'now' ? { when } : { when, ms: table.pauseMs } }];
}

export function positionFor(table: Table, viewer: Viewer): Position {
  return {
    version: table.version,
    ...(table.match?.result() ?? { over: false, winners: [] }),
    waitingFor: table.match?.asked() ?? [],
    view: table.match?.view(viewer) ?? null,
    prompts: promptsFor(table, viewer),
  };
}

export const eventsFor = (table: Table, viewer: Viewer, events: readonly unknown[]): unknown[] =>
  events.map((event) => table.box.game.seen(event, viewer)).filter((event) => event !== undefined);

export const snapshotFor = (table: Table, viewer: Viewer): Snapshot => ({
  id: table.id,
  game: table.box.game.id,
  options: table.lobby.setup.options,
  started: table.match !== undefined,
  seats: seatsAt(table).map((seat) => seatView(table, seat, viewer)),
  rematch: table.rematch,
  ...standingFor(table, viewer),
  ...positionFor(table, viewer),
});

function standingFor(table: Table, viewer: Viewer): Pick<Snapshot, 'standing'> {
  const guest = viewer === null ? undefined : guestIn(table.occupantOf(viewer));
  return guest && standingAt(table.situation)
    ? { standing: settingsOf(table.situation, guest) }
    : {};
}

function seatView(table: Table, seat: Seat, viewer: Viewer): SeatView | null {
  const occupant = table.occupantOf(seat);
  if (!occupant) return null;
  const guest = guestIn(occupant);
  const chair = table.chairAt(seat);
  const teams = table.box.game.teams?.(table.lobby.setup.options);
  return {
    name: guest?.name ?? botIn(occupant)!,
    bot: !guest,
    host: guest?.id === table.lobby.host,
    you: seat === viewer,
    ...(teams ? { pawn: chair % teams, team: teamOf(seat, teams) } : { pawn: chair }),
  };
}

/** A running game's record would show its secrets, so nobody gets it. */
export function recordOf(table: Table): GameRecord {
  if (!table.over) throw refusal('not-over');
  const names = seatsAt(table).map((seat) => seatView(table, seat, null)!.name);
  return makeRecord(table.box.game.id, table.lobby.setup, table.moves, names);
}
