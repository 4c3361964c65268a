import type { Kysely } from 'kysely';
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

export function tableStore(db: Kysely<Schema>): TableStore {
  const commits = new GroupCommit(db);

  return {
    create: (id, game, first) =>
      commits.write(async (transaction) => {
        const table = { id, game, created_at: Date.now(), due_at: null };
        await transaction.insertInto('tables').values(table).execute();
        await insertEntry(transaction, id, 1, first);
      }),

    append: (id, sequence, { entry, botIsDue }) =>
      commits.write(async (transaction) => {
        await insertEntry(transaction, id, sequence, entry);
        await transaction
          .updateTable('tables')
          .set({ due_at: botIsDue ? Date.now() : null })
          .where('id', '=', id)
          .where('due_at', botIsDue ? 'is' : 'is not', null)
          .execute();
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

    async withBotsDue() {
      const due = db.selectFrom('tables').select('id').where('due_at', 'is not', null);
      return (await due.execute()).map(({ id }) => id);
    },
  };
}
