// The ceiling that PostgreSQL sets, on a private one with its default settings, so with fsync on.
import { findPostgres } from '../../scripts/postgres/find.js';
import { query, startPostgres } from '../../scripts/postgres/start.js';
import { figure, percent, tableOf } from '../figures.js';
import { LATENCY_COLUMNS, SPEED_COLUMNS } from '../server/describe.js';
import { familyCpu } from './cpu.js';
import { measureStore } from './store.js';
import { measureTwoNodes } from './two-nodes.js';

/** CPU is in microseconds and sizes are in bytes. */
export async function benchPostgres(settings) {
  if (process.platform !== 'linux') throw new Error("Reading PostgreSQL's CPU time needs Linux.");
  const programs = findPostgres();
  if (!programs) throw new Error('No PostgreSQL was found. Name its folder in PARLOUR_POSTGRES.');
  const postgres = await startPostgres(programs);
  const newDatabase = async () => ({
    url: await postgres.newDatabase(),
    databaseCpu: () => familyCpu(postgres.pid()),
  });
  try {
    const database = await newDatabase();
    const { rows } = await query(database.url, 'show server_version');
    // First, while PostgreSQL has no cleaning up to do after the writers.
    const twoNodes = await measureTwoNodes(database, settings);
    const store = await measureStore(await newDatabase(), settings);
    return { version: rows[0].server_version, ...store, twoNodes };
  } finally {
    await postgres.remove();
  }
}

const STORE_COLUMNS = {
  'a second': ({ perSecond }) => figure(perSecond),
  'database µs': ({ databaseCpu }) => figure(databaseCpu, 1),
  'node µs': ({ nodeCpu }) => figure(nodeCpu, 1),
  'database busy': ({ databaseBusy }) => percent(databaseBusy),
};

export function describePostgres({ version, appends, catchUp, bytesPerMove, twoNodes }) {
  const { tables, rate, saturated, paced, latency } = twoNodes;
  const store = Object.fromEntries([
    ...appends.map((row) => [`moves: ${row.writers} × batches of ${row.batch}`, row]),
    ['catch-up reads', catchUp],
  ]);
  const disk = { 'row and index': bytesPerMove.stored, 'write-ahead log': bytesPerMove.logged };
  const loads = { saturated, [`${figure(rate)} a second`]: paced };
  return [
    tableOf(`PostgreSQL ${version.split(' ')[0]}`, store, STORE_COLUMNS),
    tableOf('On disk', disk, { 'bytes a move': figure }),
    tableOf(`Two nodes, ${figure(tables)} tables`, loads, {
      ...SPEED_COLUMNS,
      'database µs': ({ databaseCpuPerMove }) => figure(databaseCpuPerMove, 1),
    }),
    tableOf(`Latency at ${figure(rate)} a second`, latency, LATENCY_COLUMNS),
  ].join('\n\n');
}
