// A node's work on the database, with no sockets and no rules: it appends, listens and reads.
import { randomInt } from 'node:crypto';
import { openPostgres } from '../../dist/server/store/postgres.js';
import { tableStore } from '../../dist/server/store/table-store.js';
import { newId } from '../../dist/table/ids.js';
import { cpuMicroseconds } from '../figures.js';
import { answerCalls } from '../processes.js';
import { recordRows } from './recording.js';

const TABLES = 1000;

let db;
let rows;
/** Those with nothing under way, the one that has rested longest first. */
let tables;

function fail(error) {
  throw error;
}

/** Works on the tables in turn, so many at once. */
async function keepBusy({ atOnce, seconds }, work) {
  const [deadline, cpuBefore] = [performance.now() + seconds * 1000, cpuMicroseconds()];
  let done = 0;
  const workAlone = async () => {
    for (; performance.now() < deadline; done++) {
      const table = tables.shift();
      await work(table);
      tables.push(table);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, workAlone));
  return { done, cpu: cpuMicroseconds() - cpuBefore };
}

answerCalls({
  record: recordRows,

  async start(url, recorded) {
    rows = recorded;
    db = await openPostgres(url);
    await db.hints.listen(fail);
    tables = Array.from({ length: TABLES }, () => ({
      id: newId(randomInt),
      length: 0,
      firstRow: randomInt(rows.length),
    }));
    const values = tables.map(({ id }) => ({ id, game: 'cant-stop', created_at: Date.now() }));
    await db.write((transaction) => transaction.insertInto('tables').values(values).execute());
  },

  append: (plan) =>
    keepBusy(plan, (table) => {
      const row = rows[(table.firstRow + table.length++) % rows.length];
      return db.append({ ...row, table: table.id, sequence: table.length });
    }),

  /** What a node does on hearing of another's move. */
  catchUp(plan) {
    const store = tableStore(db);
    return keepBusy(plan, ({ id, length }) => store.load(id, Math.max(0, length - 1)));
  },
});
