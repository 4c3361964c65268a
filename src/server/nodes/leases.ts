// A lease only spares other nodes the work. If two do act for a table, the log's key decides.
import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';
import type { Sql } from '../store/database.ts';
import type { Schema } from '../store/schema.ts';

export const LEASE_MS = 4000;

/** So that a dead node's tables are shared out, and one node doesn't load them all. */
const MAX_LEASES_AT_ONCE = 200;

type Tables = SelectQueryBuilder<Schema, 'tables', { id: string }>;

const tablesIn = (db: Sql): Tables => db.selectFrom('tables').select('id');

const among = (db: Sql, ids: readonly string[]): Tables =>
  tablesIn(db).where('id', '=', sql<string>`any(${ids})`);

async function lease(db: Sql, tables: Tables, until: number | null): Promise<string[]> {
  const free = tables.forNoKeyUpdate().skipLocked();
  const rows = await db
    .updateTable('tables')
    .set({ leased_until: until })
    .where('id', '=', sql<string>`any(array${free})`)
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

/** Takes tables that must act, and that no living node has in hand. */
export function leaseDue(db: Sql, now: number): Promise<string[]> {
  const due = tablesIn(db)
    .where('due_at', '<=', now)
    .where((eb) => eb.or([eb('leased_until', 'is', null), eb('leased_until', '<=', now)]))
    .orderBy('due_at')
    .limit(MAX_LEASES_AT_ONCE);
  return lease(db, due, now + LEASE_MS);
}

export async function renewLeases(db: Sql, ids: readonly string[], now: number): Promise<void> {
  const ending = among(db, ids).where('leased_until', '<', now + LEASE_MS / 2);
  if (ids.length > 0) await lease(db, ending, now + LEASE_MS);
}

export async function giveUpLeases(db: Sql, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await lease(db, among(db, ids), null);
}
