// A game here also needs editions, and a line in `albums.ts`.
import { partOf } from '../engine/parts.ts';
import type { PrintSet } from '../paper/print-set.ts';

const LOADERS: Readonly<Record<string, () => Promise<{ printSet: PrintSet }>>> = {
  'cant-stop': () => import('./cant-stop/print/set.ts'),
  'gangsters-dilemma': () => import('./gangsters-dilemma/print/set.ts'),
  'team-race': () => import('./team-race/print/set.ts'),
};

export const PRINTABLE = Object.keys(LOADERS);

/** For a refusal before any slow work. */
export const checkPrintable = (id: string): void => void partOf(id, 'print set', LOADERS[id]);

export const loadPrintSet = async (id: string): Promise<PrintSet> =>
  (await LOADERS[id]!()).printSet;
