import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { hasPostgres, newDatabaseUrl } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';

export async function closedAfterTest(opening) {
  const db = await opening;
  onTestFinished(() => db.close());
  return db;
}

/** Declares the same tests for each database. `open` gives an empty one. */
export function onBothDatabases(declare) {
  describe('SQLite', () =>
    declare(() => closedAfterTest(openSqlite(join(scratchFolder(), 'parlour.db')))));
  describe.skipIf(!hasPostgres)('PostgreSQL', () =>
    declare(async () => closedAfterTest(openPostgres(await newDatabaseUrl()))),
  );
}
