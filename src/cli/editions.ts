import { existsSync, statSync } from 'node:fs';
import { shippedWith, type Edition, type Editions } from '../engine/editions/editions.ts';
import { MAX_EDITION_BYTES } from '../engine/editions/limits.ts';
import type { GameBox } from '../engine/game-box.ts';
import { InputError } from '../engine/input-error.ts';
import { findName } from '../engine/names.ts';
import { editionsOf } from '../engine/parts.ts';
import { readInput } from './files.ts';

export const EDITION_FLAG = [
  '--edition <file>',
  'an edition: a file, - for standard input, or one that comes with Parlour, such as balanced',
] as const;

/** With no dot or slash, and no such file, it was meant as a shipped edition. */
const NAME = /^\p{L}{0,40}$/u;

/** Reads what `--edition` names. A file wins over a shipped edition of the same name. */
async function loadEdition(editions: Editions, file: string): Promise<Edition> {
  const shipped = shippedWith(editions);
  const isName = NAME.test(file) && (!existsSync(file) || statSync(file).isDirectory());
  if (isName) return shipped[findName('edition', file, Object.keys(shipped))]!;
  // Loaded late, so that commands with no file start without the YAML library.
  const { readEditionFile } = await import('../engine/editions/read-file.ts');
  try {
    return readEditionFile(await readInput(file, MAX_EDITION_BYTES), editions);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = file === '-' ? 'standard input' : file;
    throw new InputError(error.code, `${place}: ${error.message}`);
  }
}

/** Without the flag there is none. An empty one, as from an unset variable, is a mistake. */
export const loadEditionIfAny = async (
  box: GameBox,
  file: string | undefined,
): Promise<Edition | undefined> =>
  file === undefined ? undefined : loadEdition(editionsOf(box), file);
