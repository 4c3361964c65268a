import type { SelectQueryBuilder } from 'kysely';
import { drawCode } from '../../table/room-code.ts';
import type { Tables } from '../../table/tables.ts';
import { StatusError } from '../errors.ts';
import { secureRandom } from '../secure-random.ts';
import type { Database, Sql } from '../store/database.ts';
import type { Schema } from '../store/schema.ts';

export const CODE_LIFE_MS = 6 * 60 * 60_000;

const MOST_DRAWS = 20;

/** Each is a table to load, and the group's own is nearly always the newest. */
const MOST_CANDIDATES = 20;

/** Short codes that stand for a group's link. */
export class RoomCodes {
  private readonly db: Database;
  private readonly tables: Tables;
  private carrying: Promise<unknown> = Promise.resolve();

  constructor(db: Database, tables: Tables) {
    this.db = db;
    this.tables = tables;
  }

  /** The code of this table's group, old or new, good for a whole life from now. */
  async renew(id: string): Promise<string> {
    const table = await this.tables.latest(id);
    await this.carrying;
    return this.save(table, (await this.codeAt(table)) ?? (await this.codeBefore(table)));
  }

  /** A lobby that has switched games has no members to be found by, so its code moves at once. */
  carryOn(lobby: string): Promise<void> {
    const carried = this.carrying.then(async () => {
      const code = await this.codeAt(lobby);
      if (code) await this.save(await this.tables.latest(lobby), code);
    });
    this.carrying = carried.catch(() => {});
    return carried;
  }

  /** A table of the group that has this code. The group may have moved on from it. */
  async tableOf(code: string): Promise<string | undefined> {
    return (await live(this.db.read).where('code', '=', code).executeTakeFirst())?.table_id;
  }

  private save(table: string, kept: string | undefined): Promise<string> {
    return this.db.write((db) => store(db, table, kept));
  }

  private async codeAt(table: string): Promise<string | undefined> {
    return (await live(this.db.read).where('table_id', '=', table).executeTakeFirst())?.code;
  }

  /** Tables point only forwards, so an earlier one is looked for among those of the same people. */
  private async codeBefore(table: string): Promise<string | undefined> {
    const theirTables = this.db.read
      .selectFrom('members as here')
      .innerJoin('members as there', 'there.guest_id', 'here.guest_id')
      .select('there.table_id')
      .where('here.table_id', '=', table);
    const candidates = await live(this.db.read)
      .where('table_id', 'in', theirTables)
      .orderBy('expires_at', 'desc')
      .limit(MOST_CANDIDATES)
      .execute();
    for (const { code, table_id } of candidates) {
      if ((await this.tables.latest(table_id)) === table) return code;
    }
    return undefined;
  }
}

type Found = { code: string; table_id: string };

const live = (db: Sql): SelectQueryBuilder<Schema, 'room_codes', Found> =>
  db.selectFrom('room_codes').select(['code', 'table_id']).where('expires_at', '>', Date.now());

/** Clears the dead codes and writes the table's. If another request was first, its code stands. */
async function store(db: Sql, table: string, kept: string | undefined): Promise<string> {
  const now = Date.now();
  const row = { table_id: table, expires_at: now + CODE_LIFE_MS };
  await db.deleteFrom('room_codes').where('expires_at', '<=', now).execute();

  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const own = await live(db).where('table_id', '=', table).executeTakeFirst();
    const old = own?.code ?? kept;
    const renewal = db.updateTable('room_codes').set(row).returning('code');
    const stored =
      (old && (await renewal.where('code', '=', old).executeTakeFirst())) ||
      (await db
        .insertInto('room_codes')
        .values({ ...row, code: drawCode(secureRandom) })
        .onConflict((taken) => taken.doNothing())
        .returning('code')
        .executeTakeFirst());
    if (stored) return stored.code;
  }
  throw new StatusError(503, 'no-free-code', 'Nearly every room code is in use. Use the link.');
}
