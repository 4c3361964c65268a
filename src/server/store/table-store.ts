import type { Kysely } from 'kysely';
import type { Options } from '../../engine/game.ts';
import type { TableEntry } from '../../table/entries.ts';
import type { TableStore } from '../../table/services.ts';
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

async function markDue(db: Kysely<Schema>, id: string, isDue: boolean): Promise<void> {
  await db
    .updateTable('tables')
    .set({ due_at: isDue ? Date.now() : null })
    .where('id', '=', id)
    .where('due_at', isDue ? 'is' : 'is not', null)
    .execute();
}

export function tableStore(db: Kysely<Schema>): TableStore {
  const commits = new GroupCommit(db);

  return {
    create: (id, game, first) =>
      commits.write(async (transaction) => {
        const table = { id, game, created_at: Date.now(), due_at: null };
        await transaction.insertInto('tables').values(table).execute();
        await insertEntry(transaction, id, 1, first);
      }),

    append: (id, sequence, { entry, moveIsDue }) =>
      commits.write(async (transaction) => {
        await insertEntry(transaction, id, sequence, entry);
        await markDue(transaction, id, moveIsDue);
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

    saveSettings: (id, { guest, chosen, moveIsDue }) =>
      commits.write(async (transaction) => {
        const settings = JSON.stringify(chosen);
        await transaction
          .insertInto('standing_settings')
          .values({ table_id: id, guest_id: guest.id, settings })
          .onConflict((key) => key.columns(['table_id', 'guest_id']).doUpdateSet({ settings }))
          .execute();
        await markDue(transaction, id, moveIsDue);
      }),

    async loadSettings(id) {
      const rows = await db
        .selectFrom('standing_settings')
        .select(['guest_id', 'settings'])
        .where('table_id', '=', id)
        .execute();
      return new Map(rows.map((row) => [row.guest_id, JSON.parse(row.settings) as Options]));
    },

    async withMovesDue() {
      const due = db.selectFrom('tables').select('id').where('due_at', 'is not', null);
      return (await due.execute()).map(({ id }) => id);
    },
  };
}
