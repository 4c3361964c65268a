import type { Kysely } from 'kysely';
import type { Options } from '../../engine/game.ts';
import type { TableEntry } from '../../table/entries.ts';
import { guestsIn, type Listing } from '../../table/listing.ts';
import type { Filing, TableStore } from '../../table/services.ts';
import { GroupCommit } from './group-commit.ts';
import type { Schema } from './schema.ts';

async function insertEntry(
  db: Kysely<Schema>,
  id: string,
  sequence: number,
  entry: TableEntry,
): Promise<void> {
  await db
    .insertInto('entries')
    .values({ table_id: id, sequence, entry: JSON.stringify(entry), created_at: Date.now() })
    .execute();
}

async function update(db: Kysely<Schema>, id: string, filing: Filing): Promise<void> {
  const { dueAt = null, listing } = filing;
  await db
    .updateTable('tables')
    .set({
      due_at: dueAt,
      ...(listing && { listing: JSON.stringify(listing), changed_at: Date.now() }),
    })
    .where('id', '=', id)
    .$if(!listing, (query) => query.where('due_at', 'is distinct from', dueAt))
    .execute();
}

async function enrol(db: Kysely<Schema>, id: string, listing: Listing): Promise<void> {
  await db.deleteFrom('members').where('table_id', '=', id).execute();
  const guests = listing.stage === 'moved' ? [] : guestsIn(listing);
  const is_over = Number(listing.stage === 'over');
  const members = guests.map((guest_id) => ({ table_id: id, guest_id, is_over }));
  if (members.length > 0) await db.insertInto('members').values(members).execute();
}

async function file(db: Kysely<Schema>, id: string, filing: Filing): Promise<void> {
  await update(db, id, filing);
  if (filing.listing) await enrol(db, id, filing.listing);
}

export function tableStore(db: Kysely<Schema>): TableStore {
  const commits = new GroupCommit(db);

  return {
    create: (id, game, first, listing) =>
      commits.write(async (transaction) => {
        const table = { id, game, created_at: Date.now(), due_at: null };
        await transaction.insertInto('tables').values(table).execute();
        await insertEntry(transaction, id, 1, first);
        await file(transaction, id, { listing });
      }),

    append: (id, sequence, { entry, ...filing }) =>
      commits.write(async (transaction) => {
        await insertEntry(transaction, id, sequence, entry);
        // Only a game's last move changes its members' rows.
        const isRoutine = entry.type === 'move' && filing.listing?.stage !== 'over';
        await (isRoutine ? update : file)(transaction, id, filing);
      }),

    async load(id, after) {
      const table = await db
        .selectFrom('tables')
        .select('game')
        .where('id', '=', id)
        .executeTakeFirst();
      if (!table) return undefined;
      const rows = await db
        .selectFrom('entries')
        .select('entry')
        .where('table_id', '=', id)
        .where('sequence', '>', after)
        .orderBy('sequence')
        .execute();
      return {
        game: table.game,
        entries: rows.map(({ entry }) => JSON.parse(entry) as TableEntry),
      };
    },

    saveSettings: (id, { key, chosen, ...filing }) =>
      commits.write(async (transaction) => {
        const settings = JSON.stringify(chosen);
        await transaction
          .insertInto('standing_settings')
          .values({ table_id: id, guest_id: key, settings })
          .onConflict((row) => row.columns(['table_id', 'guest_id']).doUpdateSet({ settings }))
          .execute();
        await update(transaction, id, filing);
      }),

    async loadSettings(id) {
      const rows = await db
        .selectFrom('standing_settings')
        .select(['guest_id', 'settings'])
        .where('table_id', '=', id)
        .execute();
      return new Map(rows.map((row) => [row.guest_id, JSON.parse(row.settings) as Options]));
    },

    file: (id, filing) =>
      commits.write(async (transaction) => {
        await file(transaction, id, filing);
        // The table last changed with its latest entry, and not now.
        const latest = transaction
          .selectFrom('entries')
          .select(({ fn }) => fn.max('created_at').as('latest'))
          .where('table_id', '=', id);
        await transaction
          .updateTable('tables')
          .set({ changed_at: latest })
          .where('id', '=', id)
          .execute();
      }),

    async withMovesDue(by) {
      const due = db.selectFrom('tables').select('id').where('due_at', '<=', by);
      return (await due.execute()).map(({ id }) => id);
    },

    async unlisted() {
      const rows = await db
        .selectFrom('tables')
        .select('id')
        .where('listing', 'is', null)
        .execute();
      return rows.map(({ id }) => id);
    },

    async listedFor(guest, isOver) {
      const rows = await db
        .selectFrom('members')
        .innerJoin('tables', 'tables.id', 'members.table_id')
        .select(['id', 'listing', 'changed_at', 'due_at'])
        .where('guest_id', '=', guest)
        .where('is_over', '=', Number(isOver))
        .orderBy('changed_at', 'desc')
        .execute();
      return rows.map((row) => ({
        id: row.id,
        listing: JSON.parse(row.listing!) as Listing,
        changedAt: row.changed_at!,
        dueAt: row.due_at ?? undefined,
      }));
    },
  };
}
