import { setTimeout as sleep } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Sql } from './database.ts';
import type { Schema } from './schema.ts';

/** Small commits with a pause between them, so that a running server's moves get their turn. */
const AT_ONCE = 50;
const PAUSE_MS = 25;

const OF_A_TABLE = [
  'entries',
  'members',
  'standing_settings',
  'talk_messages',
  'talk_mutes',
  'room_codes',
  'presence',
] as const;
const OF_A_GUEST = ['linked_tokens', 'device_links', 'push_subscriptions'] as const;

export interface Pruning {
  /** In milliseconds since 1970. */
  readonly before: number;
  readonly unfinished?: boolean;
  readonly guests?: boolean;
  readonly dryRun?: boolean;
}

type Ids<Table extends keyof Schema> = SelectQueryBuilder<Schema, Table, { id: string }>;

// A listing is compact JSON, and any quotation mark in a name is escaped.
const IDLE_STAGES = ['over', 'lobby', 'moved'].map((stage) => `%"stage":"${stage}"%`);

const oldTables = (db: Sql, { before, unfinished }: Pruning): Ids<'tables'> =>
  db
    .selectFrom('tables')
    .select('id')
    .where('tables.created_at', '<', before)
    .$if(!unfinished, (tables) =>
      tables.where((eb) => eb.or(IDLE_STAGES.map((stage) => eb('listing', 'like', stage)))),
    )
    .where((eb) => {
      const entries = eb.selectFrom('entries').select('sequence').whereRef('table_id', '=', 'id');
      return eb.not(eb.exists(entries.where('entries.created_at', '>=', before)));
    });

const oldGuests = (db: Sql, { before }: Pruning): Ids<'guests'> =>
  db
    .selectFrom('guests')
    .select('id')
    .where('created_at', '<', before)
    .where((eb) =>
      eb.not(
        eb.exists(eb.selectFrom('members').select('table_id').whereRef('guest_id', '=', 'id')),
      ),
    );

/** Walks through all ids a page at a time, so that no query's work grows with the database. */
async function inPages(
  db: Database,
  table: 'tables' | 'guests',
  prunePage: (transaction: Sql, ids: string[]) => Promise<number>,
): Promise<number> {
  let [count, last] = [0, ''];
  for (;;) {
    const page = db.read.selectFrom(table).select('id').where('id', '>', last);
    const ids = idsIn(await page.orderBy('id').limit(AT_ONCE).execute());
    if (ids.length === 0) return count;
    [count, last] = [count + (await db.write((work) => prunePage(work, ids))), ids.at(-1)!];
    await sleep(PAUSE_MS);
  }
}

const idsIn = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** Deletes the tables that have not changed since a time, and then any old guests left with none. */
export async function prune(
  db: Database,
  pruning: Pruning,
): Promise<{ tables: number; guests: number }> {
  const pruneTables = async (work: Sql, page: string[]): Promise<number> => {
    const ids = idsIn(await oldTables(work, pruning).where('id', 'in', page).execute());
    if (pruning.dryRun || ids.length === 0) return ids.length;
    for (const part of OF_A_TABLE)
      await work.deleteFrom(part).where('table_id', 'in', ids).execute();
    await work.deleteFrom('tables').where('id', 'in', ids).execute();
    return ids.length;
  };
  const pruneGuests = async (work: Sql, page: string[]): Promise<number> => {
    const ids = idsIn(await oldGuests(work, pruning).where('id', 'in', page).execute());
    if (pruning.dryRun || ids.length === 0) return ids.length;
    for (const part of OF_A_GUEST)
      await work.deleteFrom(part).where('guest_id', 'in', ids).execute();
    await work.deleteFrom('guests').where('id', 'in', ids).execute();
    return ids.length;
  };
  const tables = await inPages(db, 'tables', pruneTables);
  return { tables, guests: pruning.guests ? await inPages(db, 'guests', pruneGuests) : 0 };
}
