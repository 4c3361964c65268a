import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';

type Soon<Value> = Value | Promise<Value>;

export interface Statement {
  readonly reader: boolean;
  all(parameters: readonly unknown[]): Soon<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/** What libsql's blocking interface and its other one have in common. */
export interface Libsql {
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare(sql: string): Soon<Statement>;
  close(): void;
}

/** A statement's memory is freed late, so each is prepared once. This bounds lists of any length. */
const MAX_STATEMENTS = 200;

/** SQLite can roll back a change of schema, so a crash never leaves half a migration. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** One connection, which its users take in turn. */
class LibsqlDriver implements Driver, DatabaseConnection {
  private readonly libsql: Libsql;
  private readonly statements = new Map<string, Statement>();
  private free = Promise.resolve();
  private release = (): void => {};

  constructor(libsql: Libsql) {
    this.libsql = libsql;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const turn = this.free;
    let release!: () => void;
    this.free = new Promise((resolve) => (release = resolve));
    await turn;
    this.release = release;
    return this;
  }

  releaseConnection(): Promise<void> {
    return Promise.resolve(this.release());
  }

  // A prepared statement that meets a lock is never reset, and would block every later commit. So
  // the lock is taken here, without one, and all writes go through a transaction.
  async beginTransaction(): Promise<void> {
    await this.libsql.exec('begin immediate');
  }

  async commitTransaction(): Promise<void> {
    await this.libsql.exec('commit');
  }

  // A full disk rolls back by itself, and a second rollback would hide that error.
  async rollbackTransaction(): Promise<void> {
    if (this.libsql.inTransaction) await this.libsql.exec('rollback');
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = this.statements.get(sql) ?? (await this.libsql.prepare(sql));
    if (this.statements.size < MAX_STATEMENTS) this.statements.set(sql, statement);
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  streamQuery(): never {
    throw new Error('Queries are not streamed.');
  }

  /** Leaves everything in the one file, for people who copy just that. */
  async destroy(): Promise<void> {
    await this.free;
    try {
      await this.libsql.exec('pragma wal_checkpoint(truncate)');
    } finally {
      this.libsql.close();
    }
  }
}

export const libsqlDialect = (libsql: Libsql): Dialect => ({
  createDriver: () => new LibsqlDriver(libsql),
  createAdapter: () => new AtomicMigrationsAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
