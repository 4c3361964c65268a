// The nodes' database. The harness reads it directly, so that looking wakes no table.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import pg from 'pg';
import { InputError } from '../../../dist/engine/input-error.js';
import { findPostgres } from '../../postgres/find.js';
import { startPostgres } from '../../postgres/start.js';
import { Proxy } from './proxy.js';

export async function postgresStore() {
  const programs = findPostgres();
  if (!programs) {
    const advice = 'Set PARLOUR_POSTGRES to the folder that has its initdb, or use --sqlite.';
    throw new InputError('no-postgres', `PostgreSQL could not be found. ${advice}`);
  }
  // Lost connections stay open at its end for a while.
  const server = await startPostgres(programs, { fsync: 'on', max_connections: 300 });
  const url = await server.newDatabase();
  const pool = new pg.Pool({ connectionString: url, max: 2 }).on('error', () => {});
  const proxies = [];
  const aimAt = (port) => proxies.forEach((proxy) => (proxy.target = port));
  let outage;

  return {
    secrets: [new URL(url).password],
    async access() {
      const back = Object.assign(await Proxy.open(), { target: server.port });
      proxies.push(back);
      const { href } = Object.assign(new URL(url), { host: back.address });
      return { back, env: { PARLOUR_DATABASE_URL: href } };
    },
    async rows(text, values) {
      await outage;
      return (await pool.query(text, values)).rows;
    },
    /** It stays down until `pause` has ended. */
    crash(pause) {
      const crashAndRecover = async () => {
        aimAt(undefined);
        await server.stop();
        await pause();
        await server.start();
        aimAt(server.port);
      };
      return (outage = Promise.resolve(outage).then(crashAndRecover));
    },
    async close() {
      await pool.end();
      await server.remove();
    },
  };
}

export function sqliteStore() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-faults-'));
  return {
    secrets: [],
    access: () => ({ env: { PARLOUR_DATA: folder } }),
    // A connection that stayed open would spare a killed node its recovery.
    async rows(text, values = []) {
      const db = new Libsql(join(folder, 'parlour.db'));
      try {
        return db.prepare(text.replaceAll('$', '?')).all(values);
      } finally {
        db.close();
      }
    },
    close: () => rmSync(folder, { recursive: true, force: true }),
  };
}
