// The command line's own reader, with all three games and Zod. It loads only when a file is read.
import '../../engine/without-eval.ts';
import { MAX_RECORD_BYTES, readRecord } from '../../engine/read-record.ts';
import { findGame } from '../../games/list.ts';
import { unpack } from './packing.ts';
import { recordingOf, type Recording } from './recording.ts';

export async function readFile(file: Blob): Promise<Recording> {
  const bytes = await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer();
  const { box, record } = readRecord(new Uint8Array(bytes), findGame);
  return recordingOf(box, record);
}

export const readLink = async (packed: string): Promise<Recording> =>
  readFile(await unpack(packed, MAX_RECORD_BYTES));
