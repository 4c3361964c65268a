// Opens the database that the flags name, or says what to do about it.
import { closeSync, existsSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../engine/input-error.ts';
import {
  EarlierDatabaseError,
  LaterDatabaseError,
  type Database,
  type Opening,
} from '../server/store/database.ts';
import { fileProblem, makeFolder } from './files.ts';
import type { StorageFlags } from './settings.ts';

function versionProblem(error: unknown): string | undefined {
  if (error instanceof LaterDatabaseError) return 'a later version wrote it. Update Parlour';
  if (error instanceof EarlierDatabaseError)
    return 'this version has not yet served it. Do that first';
  return undefined;
}

export const sqliteFileIn = (data: string): string => resolve(data, 'parlour.db');

export function existingSqliteFile(data: string): string {
  const file = sqliteFileIn(data);
  if (existsSync(file)) return file;
  throw new InputError('no-data', `There is no ${file}. Name Parlour's folder with --data DIR.`);
}

/** Where the games are, without a password. */
export function placeOf({ data, databaseUrl }: StorageFlags): string {
  if (!databaseUrl) return resolve(data);
  const { host, pathname } = readDatabaseUrl(databaseUrl);
  return `PostgreSQL at ${host}${pathname}`;
}

export const openStorage = (flags: StorageFlags, opening?: Opening): Promise<Database> =>
  flags.databaseUrl
    ? openShared(flags.databaseUrl, placeOf(flags), opening)
    : openFolder(flags.data, opening);

// Commander would quote a bad value, and with it the password.
function readDatabaseUrl(text: string): URL {
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new InputError(
    'bad-database-url',
    '--database-url must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with any # / ? in the password percent-encoded.',
  );
}

async function openShared(url: string, place: string, opening?: Opening): Promise<Database> {
  const { openPostgres } = await import('../server/store/postgres.ts');
  try {
    return await openPostgres(url, opening);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const problem = versionProblem(error) ?? `${message || code}. Check --database-url`;
    throw new InputError('unusable-database', `Cannot keep games in ${place}: ${problem}.`);
  }
}

async function openFolder(data: string, opening?: Opening): Promise<Database> {
  const { openSqlite } = await import('../server/store/sqlite.ts');
  const file = sqliteFileIn(data);
  try {
    makeFolder(data);
    // SQLite would open a file that it can't write, and fail only at the first move.
    closeSync(openSync(file, 'a', 0o600));
    return await openSqlite(file, opening);
  } catch (error) {
    const problem = versionProblem(error) ?? dataProblem(error);
    throw new InputError('unusable-data', `Cannot keep games in ${file}: ${problem}.`);
  }
}

function dataProblem(error: unknown): string {
  const advice = /not a database|malformed/.test(String(error))
    ? 'Restore a backup, or choose another folder'
    : 'Choose a folder that you can write to';
  return `${fileProblem(error)}. ${advice} with --data DIR`;
}
