import { randomUUID } from 'node:crypto';
import type { Attendance, Peers } from '../../table/services.ts';
import { Batches } from '../store/batches.ts';
import type { Database, Sql } from '../store/database.ts';
import type { Hint } from './hint.ts';

/** Longer than the clock runs on without the database, so that an outage expires nobody. */
const NODE_LEASE_MS = 8000;

const WRITING_GAP_MS = 50;
const ROWS_A_STATEMENT = 1000;

const hintsAt = (tables: readonly string[]): Hint[] => tables.map((table) => ['presence', table]);

/** Who watches which table through this node, kept where the other nodes can read it. */
export class Presence implements Peers {
  private readonly node = randomUUID();
  private readonly db: Database;
  /** Each watched table's `guests`. */
  private readonly here = new Map<string, string>();
  private readonly unwritten = new Set<string>();
  private readonly writes = new Batches<void>(async (jobs) => {
    await this.writeChanges();
    for (const { resolve } of jobs) resolve();
  }, WRITING_GAP_MS);

  constructor(db: Database) {
    this.db = db;
  }

  tellAttendance(table: string, attendance: Attendance): void {
    const guests = attendance.size > 0 ? JSON.stringify([...attendance]) : undefined;
    if (guests === this.here.get(table)) return;
    if (guests) this.here.set(table, guests);
    else this.here.delete(table);
    this.unwritten.add(table);
    // The next renewal tries again, and reports a failure.
    this.writes.add().catch(() => {});
  }

  async attendanceAt(table: string): Promise<Attendance> {
    const rows = await this.db.read
      .selectFrom('presence')
      .innerJoin('nodes', 'id', 'node_id')
      .select('guests')
      .where('table_id', '=', table)
      .where('node_id', '!=', this.node)
      .execute();
    const all = rows.flatMap(({ guests }) => JSON.parse(guests) as [string, boolean][]);
    // A guest is looking if any of their screens is, so those entries come last.
    return new Map(all.sort(([, a], [, b]) => Number(a) - Number(b)));
  }

  /** If others took this node for dead meanwhile, it tells them everything again. */
  async renew(now: number): Promise<void> {
    const lease = { id: this.node, leased_until: now + NODE_LEASE_MS };
    await this.db.write(async (db) => {
      const renewal = db.updateTable('nodes').set(lease).where('id', '=', this.node);
      if (await renewal.returning('id').executeTakeFirst()) return;
      await db.insertInto('nodes').values(lease).execute();
      for (const table of this.here.keys()) this.unwritten.add(table);
    });
    if (this.unwritten.size > 0) await this.writes.add();
  }

  /** Returns the tables that had watchers on nodes that have died. */
  async buryDead(now: number): Promise<string[]> {
    const dead = this.db.read.selectFrom('nodes').select('id').where('leased_until', '<', now);
    const ids = (await dead.execute()).map(({ id }) => id);
    return ids.length > 0 ? this.remove(ids) : [];
  }

  async leave(): Promise<void> {
    await this.writes.finish();
    await this.remove([this.node]);
  }

  private remove(nodes: string[]): Promise<string[]> {
    return this.db.write(async (db) => {
      await db.deleteFrom('nodes').where('id', 'in', nodes).execute();
      const orphans = db
        .deleteFrom('presence')
        .where('node_id', 'not in', db.selectFrom('nodes').select('id'));
      return (await orphans.returning('table_id').execute()).map(({ table_id }) => table_id);
    }, hintsAt);
  }

  private async writeChanges(): Promise<void> {
    while (this.unwritten.size > 0) {
      const tables = [...this.unwritten].slice(0, ROWS_A_STATEMENT);
      for (const table of tables) this.unwritten.delete(table);
      try {
        await this.db.write(
          (db) => this.replaceRows(db, tables),
          () => hintsAt(tables),
        );
      } catch (error) {
        for (const table of tables) this.unwritten.add(table);
        throw error;
      }
    }
  }

  private async replaceRows(db: Sql, tables: string[]): Promise<void> {
    await db
      .deleteFrom('presence')
      .where('node_id', '=', this.node)
      .where('table_id', 'in', tables)
      .execute();
    const rows = tables
      .filter((table) => this.here.has(table))
      .map((table) => ({ table_id: table, node_id: this.node, guests: this.here.get(table)! }));
    if (rows.length > 0) await db.insertInto('presence').values(rows).execute();
  }
}
