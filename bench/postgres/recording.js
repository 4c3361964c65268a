import { startServer } from '../../dist/server/server.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { Group } from '../server/load/group.js';
import { playSpell } from '../server/load/spell.js';
import { openTable } from '../server/sides/parlour/client.js';
import { limits } from '../server/sides/parlour/server.js';

const GAMES = 10;

/** What a real server appends for the moves of a few whole games, game by game. */
export async function recordRows() {
  const db = await openSqlite(':memory:');
  const rows = [];
  const append = (row) => {
    rows.push(row);
    return db.append(row);
  };
  const server = await startServer({ ...db, append }, { host: '127.0.0.1', port: 0, limits });
  const host = `127.0.0.1:${server.address.port}`;
  const group = new Group('recording', (heard) => openTable([host, host], heard));
  await group.fill(GAMES);
  await playSpell(group, {});
  await group.leave();
  await server.close();
  return rows.sort((a, b) => a.table.localeCompare(b.table));
}
