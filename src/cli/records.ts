// What the commands that read a record share.
import { seatsOf } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { numberNamesakes } from '../engine/names.ts';
import { MAX_RECORD_BYTES, readRecord, type CheckedRecord } from '../engine/read-record.ts';
import type { GameRecord } from '../engine/record.ts';
import { findGame } from '../games/list.ts';
import { readInput } from './files.ts';

/** A refusal names the file. `check` may refuse a sound record too. */
export async function loadRecord(
  file: string,
  check?: (record: GameRecord) => void,
): Promise<CheckedRecord> {
  try {
    const checked = readRecord(await readInput(file, MAX_RECORD_BYTES), findGame);
    check?.(checked.record);
    return checked;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `${file === '-' ? 'standard input' : file}: ${error.message}`);
  }
}

/** A name must not be able to send the terminal commands. */
export const namesIn = (record: GameRecord): string[] =>
  numberNamesakes(
    seatsOf(record.players).map(
      (seat) => record.names?.[seat - 1]?.replace(/[\p{Cc}\p{Bidi_C}]/gu, ' ') ?? `Seat ${seat}`,
    ),
  );
