// Parlour as `parlour serve` runs it, on a SQLite file in this process's folder or on PostgreSQL.
import { startServer } from '../../../../dist/server/server.js';
import { openPostgres } from '../../../../dist/server/store/postgres.js';
import { openSqlite } from '../../../../dist/server/store/sqlite.js';

/** The whole load has one address, and plays faster than people. These are still counted. */
const RAISED = [
  'writes-a-minute',
  'tables-a-minute',
  'handshakes-a-minute',
  'sockets-an-address',
  'messages-a-second',
];
export const limits = Object.fromEntries(RAISED.map((name) => [name, 100_000_000]));

export async function listen({ host, databaseUrl }) {
  const db = await (databaseUrl ? openPostgres(databaseUrl) : openSqlite('parlour.db'));
  const { address } = await startServer(db, { host, port: 0, limits });
  return address.port;
}
