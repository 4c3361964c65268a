import { Migrator, type Kysely, type Migration } from 'kysely';
import { EarlierDatabaseError, LaterDatabaseError, type Opening } from './database.ts';
import { guestsAndTables } from './migrations/001-guests-and-tables.ts';
import { standingAnswers } from './migrations/002-standing-answers.ts';
import { listingsAndUptime } from './migrations/003-listings-and-uptime.ts';
import { talk } from './migrations/004-talk.ts';
import { roomCodes } from './migrations/005-room-codes.ts';
import { devices } from './migrations/006-devices.ts';
import { fairDice } from './migrations/007-fair-dice.ts';
import { leases } from './migrations/008-leases.ts';
import type { Schema } from './schema.ts';

// They run in the order of their names. A released one is never edited.
const MIGRATIONS: Record<string, Migration> = {
  '001-guests-and-tables': guestsAndTables,
  '002-standing-answers': standingAnswers,
  '003-listings-and-uptime': listingsAndUptime,
  '004-talk': talk,
  '005-room-codes': roomCodes,
  '006-devices': devices,
  '007-fair-dice': fairDice,
  '008-leases': leases,
};

export async function migrate(db: Kysely<Schema>, { mustBeCurrent }: Opening): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const migrator = new Migrator({ db, provider });
  if (mustBeCurrent && (await migrator.getMigrations()).some(({ executedAt }) => !executedAt)) {
    throw new EarlierDatabaseError();
  }
  const { error } = await migrator.migrateToLatest();
  if (error === undefined) return;
  const cause = error as Error;
  const isLater = /previously executed migration .* is missing/.test(cause.message);
  throw isLater ? new LaterDatabaseError(cause.message) : cause;
}
