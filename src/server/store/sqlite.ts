import { Kysely } from 'kysely';
import BlockingLibsql from 'libsql';
import ThreadedLibsql from 'libsql/promise';
import { LostRaceError } from '../../table/refusals.ts';
import { Batches, COMMIT_GAP_MS, type Job } from './batches.ts';
import type { Database, LogRow, Opening, Sql, Work } from './database.ts';
import { migrate } from './migrations.ts';
import type { Schema } from './schema.ts';
import { libsqlDialect, type Libsql } from './sqlite-driver.ts';

const IN_MEMORY = ':memory:';

// With `synchronous = full` a commit returns only once it is on disk. Each move changes a page of
// the log's index, so the cache and the write-ahead log have room for a thousand tables' pages.
const SETTINGS = `
  pragma busy_timeout = 1000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma cache_size = -16000;
  pragma wal_autocheckpoint = 8000;
`;

const INSERT_ENTRY = `
  insert into entries (table_id, sequence, entry, created_at) values (?, ?, ?, ?)
  on conflict do nothing`;
const REFILE = `
  update tables
  set due_at = ?1, listing = coalesce(?2, listing), changed_at = iif(?2 is null, changed_at, ?3)
  where id = ?4`;

type Write = Job<Work | LogRow, unknown>;
type Insert = (row: LogRow) => void;

async function prepareInsert(libsql: Libsql): Promise<Insert> {
  const [insert, refile] = [await libsql.prepare(INSERT_ENTRY), await libsql.prepare(REFILE)];
  return ({ table, sequence, entry, refiling }) => {
    const now = Date.now();
    if (insert.run([table, sequence, entry, now]).changes === 0) throw new LostRaceError();
    if (refiling) refile.run([refiling.dueAt, refiling.listing, now, table]);
  };
}

/** The writes share a transaction, and so one wait for the disk. */
async function commit(sql: Sql, insert: Insert, writes: Write[]): Promise<void> {
  const results: unknown[] = [];
  let running: Write | undefined;
  try {
    await sql.transaction().execute(async (transaction) => {
      for (running of writes) {
        const { item } = running;
        results.push(typeof item === 'function' ? await item(transaction) : insert(item));
      }
      running = undefined;
    });
    writes.forEach(({ resolve }, index) => resolve(results[index]));
  } catch (error) {
    if (!running) throw error;
    // One bad write must not fail the others.
    running.reject(error);
    const others = writes.filter((write) => write !== running);
    if (others.length > 0) await commit(sql, insert, others);
  }
}

/** A file's locks and commits wait in libsql's own thread, and never on the event loop. */
export async function openSqlite(file: string, opening: Opening = {}): Promise<Database> {
  const hasDisk = file !== IN_MEMORY;
  const opened = hasDisk ? new ThreadedLibsql(file, {}) : new BlockingLibsql(file);
  const libsql = opened as unknown as Libsql;
  try {
    await libsql.exec(SETTINGS);
    const sql = new Kysely<Schema>({ dialect: libsqlDialect(libsql) });
    await migrate(sql, opening);
    const insert = await prepareInsert(libsql);
    const gapMs = hasDisk ? COMMIT_GAP_MS : 0;
    const commits = new Batches((writes: Write[]) => commit(sql, insert, writes), gapMs);
    return {
      read: sql,
      write: <Result>(work: Work<Result>) => commits.add(work) as Promise<Result>,
      append: (row) => commits.add(row) as Promise<void>,
      nextCommit: () => commits.busyUntil,
      close: () => commits.finish().then(() => sql.destroy()),
    };
  } catch (error) {
    libsql.close();
    throw error;
  }
}
