import { Kysely, SqliteAdapter, SqliteDialect, type DialectAdapter } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import type { Schema } from './schema.ts';

/** SQLite can roll back a change of schema, so a crash never leaves half a migration. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new AtomicMigrationsAdapter();
  }
}

export async function openSqlite(file: string): Promise<Kysely<Schema>> {
  const database = new Database(file);
  try {
    // With `synchronous = full` a commit returns only once it is on disk.
    database.exec(`
      pragma busy_timeout = 5000;
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma foreign_keys = on;
    `);
    const db = new Kysely<Schema>({ dialect: new Dialect({ database }) });
    await migrate(db);
    return db;
  } catch (error) {
    database.close();
    throw error;
  }
}
