import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Options } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { TableEntry } from '../../table/entries.ts';
import type { Listing } from '../../table/listing.ts';
import { DATABASE } from './device-ids.ts';
import { followServerBuild } from './server-build.ts';

export interface StoredTable {
  readonly id: string;
  readonly game: string;
  readonly listing: Listing | undefined;
  readonly changedAt: number;
  readonly dueAt: number | undefined;
  /** The standing answers that each person has chosen, by their key. */
  readonly settings: ReadonlyMap<string, Options>;
}

interface Schema extends DBSchema {
  tables: { key: string; value: StoredTable };
  entries: { key: [table: string, sequence: number]; value: TableEntry };
}

type Database = IDBPDatabase<Schema>;

/** The database's version is their number. A released one is never edited: add another. */
const MIGRATIONS: readonly ((db: Database) => void)[] = [
  (db) => {
    db.createObjectStore('tables', { keyPath: 'id' });
    db.createObjectStore('entries');
  },
  // A log may hold a secret and a position to start from, which an earlier build would ignore.
  () => {},
];

let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const forget = (): void => (opening = undefined);
  try {
    const db: Database = await openDB<Schema>(DATABASE, MIGRATIONS.length, {
      upgrade: (older, version) => MIGRATIONS.slice(version).forEach((migrate) => migrate(older)),
      // A tab of a later build wants to migrate.
      blocking: () => (db.close(), forget()),
      terminated: forget,
    });
    return db;
  } catch (error) {
    if (nameOf(error) !== 'VersionError') throw error;
    await followServerBuild();
    throw new InputError('storage-newer', 'A later version of Parlour has stored these games.');
  }
}

const nameOf = (error: unknown): string | undefined => (error as Error | null)?.name;

function inWords(error: unknown): unknown {
  // A taken key is a lost race with another tab, which the table settles by catching up.
  if (error instanceof InputError || nameOf(error) === 'ConstraintError') return error;
  return nameOf(error) === 'QuotaExceededError'
    ? new InputError('storage-full', 'This device has no room to store the game.')
    : new InputError('storage-blocked', `This browser stores no games: ${String(error)}`);
}

/** Any failure of the storage becomes a refusal that the catalogue can put in words. */
export async function withDatabase<Result>(
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await (opening ??= open()));
  } catch (error) {
    const problem = inWords(error);
    if (problem instanceof InputError) reopenNextTime();
    throw problem;
  }
}

/** A browser may drop the connection of a page that sleeps, and not say so. */
function reopenNextTime(): void {
  opening?.then((db) => db.close()).catch(() => {});
  opening = undefined;
}
