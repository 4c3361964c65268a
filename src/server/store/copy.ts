import { sql } from 'kysely';
import type { Database, Sql } from './database.ts';
import type { Schema } from './schema.ts';

const ROWS_AT_ONCE = 500;

/** Every table, after those that it refers to, and whether its rows outlast a server's run. */
const IS_KEPT: Record<keyof Schema, boolean> = {
  guests: true,
  tables: true,
  entries: true,
  members: true,
  standing_settings: true,
  uptime: true,
  talk_messages: true,
  talk_mutes: true,
  room_codes: true,
  linked_tokens: true,
  device_links: true,
  push_keys: true,
  push_subscriptions: true,
  nodes: false,
  presence: false,
};

export type Counts = Partial<Record<keyof Schema, number>>;

export async function hasRows(db: Sql, table: keyof Schema): Promise<boolean> {
  const { rows } = await sql`select 1 from ${sql.table(table)} limit 1`.execute(db);
  return rows.length > 0;
}

async function copyTable(sqlite: Sql, target: Sql, table: keyof Schema): Promise<number> {
  let [count, last] = [0, 0];
  for (;;) {
    const { rows } = await sql<{ place: number }>`
      select rowid as place, * from ${sql.table(table)}
      where rowid > ${last} order by rowid limit ${ROWS_AT_ONCE}`.execute(sqlite);
    if (rows.length === 0) return count;
    const values = rows.map((row) => ({ ...row, place: undefined }));
    await target.insertInto(table).values(values).execute();
    [count, last] = [count + rows.length, rows.at(-1)!.place];
  }
}

/** Copies everything or nothing, into a database that has no guests. */
export function copyAll(sqlite: Database, target: Database): Promise<Counts> {
  return target.write(async (transaction) => {
    // A node that was only tried out has left these.
    await transaction.deleteFrom('uptime').execute();
    await transaction.deleteFrom('push_keys').execute();
    const counts: Counts = {};
    for (const table of Object.keys(IS_KEPT) as (keyof Schema)[]) {
      if (IS_KEPT[table]) counts[table] = await copyTable(sqlite.read, transaction, table);
    }
    return counts;
  });
}
