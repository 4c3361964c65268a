// A finished game as a page needs it, whether it comes from a table or from a file.
import type { GameBox } from '../../engine/game-box.ts';
import { seatsOf, teamOf } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { GameRecord } from '../../engine/record.ts';
import { loadBox } from '../../games/boxes.ts';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import { api } from '../api.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { saveFile } from '../save-file.ts';

export interface Recording {
  readonly box: GameBox;
  readonly record: GameRecord;
  /** The record up to its first illegal entry. Only a server that cheats sends one. */
  readonly playable: GameRecord;
  readonly seats: readonly SeatView[];
  /** Where it was played. A file does not say, nor how the game ended if the rules did not end it. */
  readonly table?: Snapshot;
}

const onDevice = (): Promise<typeof import('../offline/device-tables.ts')> =>
  import('../offline/device-tables.ts');

async function fetchTable(id: string): Promise<Snapshot> {
  if (!isOnDevice(id)) return api<Snapshot>('GET', `/tables/${encodeURIComponent(id)}`);
  const { tables, guest } = await (await onDevice()).deviceTables();
  return tables.read(id, guest);
}

export async function fetchRecord(id: string): Promise<GameRecord> {
  if (!isOnDevice(id)) return api<GameRecord>('GET', `/tables/${encodeURIComponent(id)}/record`);
  const { tables } = await (await onDevice()).deviceTables();
  return tables.record(id);
}

export async function recordingAt(id: string): Promise<Recording> {
  const [table, record] = await Promise.all([fetchTable(id), fetchRecord(id)]);
  const box = await loadBox(record.game);
  const match = Match.start(box.game, record);
  const illegal = record.moves.findIndex((entry) => !match.tryPlay(entry));
  const playable = illegal < 0 ? record : { ...record, moves: record.moves.slice(0, illegal) };
  return { box, record, playable, seats: table.seats as SeatView[], table };
}

/** A record names a bot by its id, and its proof tells which pawn each seat had. */
export function recordingOf(box: GameBox, record: GameRecord): Recording {
  const { players, options, names, proof } = record;
  const teams = box.game.teams?.(options);
  const seats = seatsOf(players).map((seat): SeatView => {
    const name = names?.[seat - 1] ?? '';
    const chair = (proof?.order?.[seat - 1] ?? seat) - 1;
    return {
      name,
      bot: Object.hasOwn(box.bots, name),
      host: false,
      you: false,
      pawn: chair % (teams ?? players),
      ...(teams && { team: teamOf(seat, teams) }),
    };
  });
  return { box, record, playable: record, seats };
}

export function download({ record, table }: Recording): void {
  const file = new Blob([JSON.stringify(record, null, 1)], { type: 'application/json' });
  const mark = table?.id.slice(-6) ?? record.proof?.hash.slice(0, 6) ?? 'record';
  saveFile(file, `${record.game}-${mark}.json`);
}
