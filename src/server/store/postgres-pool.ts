import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';

const MAX_CONNECTIONS = 10;
const TIMEOUT_MS = 5000;

// A node that is cut off in a transaction must not hold its locks, and a commit must reach the disk.
const SESSION_SETTINGS = `
  set idle_in_transaction_session_timeout = ${TIMEOUT_MS};
  select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off'`;

const types = new pg.TypeOverrides();
// Times and counts are `bigint`s, and all far below 2^53.
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A patient connection is for work that has no limit, such as a migration. */
export const connectionTo = (url: string, { isPatient = false } = {}): pg.ClientConfig => ({
  connectionString: url,
  fallback_application_name: 'parlour',
  connectionTimeoutMillis: TIMEOUT_MS,
  query_timeout: isPatient ? undefined : TIMEOUT_MS,
  keepAlive: true,
  types,
});

export function openPool(connection: pg.ClientConfig): pg.Pool {
  const pool = new pg.Pool({
    ...connection,
    max: MAX_CONNECTIONS,
    onConnect: (client) => {
      // An unheard error would end the process. The query that it breaks gets it too.
      client.on('error', () => {});
      return client.query(SESSION_SETTINGS) as unknown as void;
    },
  });
  return pool.on('error', () => {});
}

/** PostgreSQL refuses this character in any text. No stored id has it, so its stand-in finds nothing. */
const withoutNul = (value: unknown): unknown =>
  typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;

/** The pool as Kysely uses it. A connection that has timed out is never used again. */
export const forKysely = (pool: pg.Pool): PostgresPool => ({
  end: () => pool.end(),
  async connect() {
    const client = await pool.connect();
    let failure: Error | undefined;
    const query = async (sql: string, parameters: readonly unknown[]): Promise<unknown> => {
      if (failure) throw failure;
      return client.query(sql, parameters.map(withoutNul)).catch((error: Error) => {
        if (!(error instanceof pg.DatabaseError && error.severity === 'ERROR')) failure = error;
        throw error;
      });
    };
    return { query, release: () => client.release(failure) } as PostgresPoolClient;
  },
});
