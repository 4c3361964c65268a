import { existsSync } from 'node:fs';
import { shippedWith, type Edition, type Editions } from '../engine/editions/editions.ts';
import { MAX_EDITION_BYTES } from '../engine/editions/limits.ts';
import { readEditionFile } from '../engine/editions/read-file.ts';
import { InputError } from '../engine/input-error.ts';
import { normalise } from '../engine/names.ts';
import { readInput } from './files.ts';

export const EDITION_FLAG = [
  '--edition <file>',
  'an edition: a file, - for standard input, or one that comes with Parlour, such as balanced',
] as const;

/** Reads what `--edition` names. A file wins over a shipped edition of the same name. */
export async function loadEdition(editions: Editions, file: string): Promise<Edition> {
  const shipped = new Map(Object.entries(shippedWith(editions))).get(normalise(file));
  if (shipped && !existsSync(file)) return shipped;
  try {
    return readEditionFile(await readInput(file, MAX_EDITION_BYTES), editions);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = file === '-' ? 'standard input' : file;
    throw new InputError(error.code, `${place}: ${error.message}`);
  }
}
