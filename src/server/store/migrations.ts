import { Migrator, type Kysely, type Migration } from 'kysely';
import type { Schema } from './schema.ts';

// They run in the order of their names. A released one is never edited.
const MIGRATIONS: Record<string, Migration> = {
  '001-guests-and-tables': {
    async up({ schema }) {
      await schema
        .createTable('guests')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('token_hash', 'text', (column) => column.notNull().unique())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('tables')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .addColumn('due_at', 'bigint')
        .execute();
      await schema
        .createIndex('tables_due_at')
        .on('tables')
        .column('due_at')
        .where('due_at', 'is not', null)
        .execute();
      await schema
        .createTable('entries')
        .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
        .addColumn('sequence', 'integer', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['table_id', 'sequence'])
        .execute();
    },
  },

  '002-standing-answers': {
    async up({ schema }) {
      await schema
        .createTable('standing_settings')
        .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
        .addColumn('guest_id', 'text', (column) => column.notNull())
        .addColumn('settings', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('standing_settings_key', ['table_id', 'guest_id'])
        .execute();
    },
  },
};

export class LaterDatabaseError extends Error {}

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  const cause = error as Error;
  const isLater = /previously executed migration .* is missing/.test(cause.message);
  throw isLater ? new LaterDatabaseError(cause.message) : cause;
}
