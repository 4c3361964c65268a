import {
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DialectAdapter,
  type Driver,
} from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import type { Schema } from './schema.ts';

/** The event loop waits this long if another program has the file locked. */
const BUSY_TIMEOUT_MS = 1000;

/** SQLite can roll back a change of schema, so a crash never leaves half a migration. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDriver extends SqliteDriver {
  private readonly database: Database.Database;

  constructor(database: Database.Database) {
    super({ database });
    this.database = database;
  }

  // A prepared statement that meets a lock is never reset, and would block every later commit. So
  // the lock is taken here, without one, and all writes go through a transaction.
  override beginTransaction(): Promise<void> {
    this.database.exec('begin immediate');
    return Promise.resolve();
  }

  // A full disk rolls back by itself, and a second rollback would hide that error.
  override rollbackTransaction(): Promise<void> {
    if (this.database.inTransaction) this.database.exec('rollback');
    return Promise.resolve();
  }

  /** Leaves everything in the one file, for people who copy just that. */
  override destroy(): Promise<void> {
    this.database.exec('pragma wal_checkpoint(truncate)');
    return super.destroy();
  }
}

export async function openSqlite(file: string): Promise<Kysely<Schema>> {
  const database = new Database(file);
  const dialect = Object.assign(new SqliteDialect({ database }), {
    createDriver: (): Driver => new LibsqlDriver(database),
    createAdapter: (): DialectAdapter => new AtomicMigrationsAdapter(),
  });
  try {
    // With `synchronous = full` a commit returns only once it is on disk.
    database.exec(`
      pragma busy_timeout = ${BUSY_TIMEOUT_MS};
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma foreign_keys = on;
    `);
    const db = new Kysely<Schema>({ dialect });
    await migrate(db);
    return db;
  } catch (error) {
    database.close();
    throw error;
  }
}
