import type { TableEntry } from '../../table/entries.ts';
import { guestsIn } from '../../table/listing.ts';
import type { Filing, TableStore } from '../../table/services.ts';
import { withDatabase, type StoredTable } from './database.ts';

/** Changes a table's row and adds to its log, both or neither. */
function write(
  id: string,
  change: (stored: StoredTable) => StoredTable,
  added?: { sequence: number; entry: TableEntry },
): Promise<void> {
  return withDatabase(async (db) => {
    const writing = db.transaction(['tables', 'entries'], 'readwrite', { durability: 'strict' });
    const tables = writing.objectStore('tables');
    await Promise.all([
      tables.get(id).then((stored) => tables.put(change(stored!))),
      added && writing.objectStore('entries').add(added.entry, [id, added.sequence]),
      writing.done,
    ]);
  });
}

const filed = (table: StoredTable, { dueAt, listing }: Filing): StoredTable => ({
  ...table,
  dueAt,
  ...(listing && { listing, changedAt: Date.now() }),
});

const allTables = (): Promise<StoredTable[]> => withDatabase((db) => db.getAll('tables'));

export const deviceStore: TableStore = {
  create(id, game, entry, listing) {
    const changedAt = Date.now();
    const table = { id, game, listing, changedAt, dueAt: undefined, settings: new Map() };
    return write(id, () => table, { sequence: 1, entry });
  },

  append: (id, sequence, { entry, ...filing }) =>
    write(id, (table) => filed(table, filing), { sequence, entry }),

  load: (id, after) =>
    withDatabase(async (db) => {
      const table = await db.get('tables', id);
      const later = IDBKeyRange.bound([id, after + 1], [id, Infinity]);
      return table && { game: table.game, entries: await db.getAll('entries', later) };
    }),

  saveSettings: (id, { key, chosen, ...filing }) =>
    write(id, (table) => ({
      ...filed(table, filing),
      settings: new Map(table.settings).set(key, chosen),
    })),

  loadSettings: (id) => withDatabase(async (db) => new Map((await db.get('tables', id))?.settings)),

  file: (id, filing) =>
    write(id, (table) => ({ ...filed(table, filing), changedAt: table.changedAt })),

  withMovesDue: async (by) =>
    (await allTables()).flatMap(({ id, dueAt }) => (dueAt !== undefined && dueAt <= by ? id : [])),

  unlisted: async () => (await allTables()).flatMap(({ id, listing }) => (listing ? [] : id)),

  listedFor: async (guest, isOver) =>
    (await allTables())
      .flatMap(({ listing, ...table }) => (listing ? { ...table, listing } : []))
      .filter(({ listing: { stage } }) => stage !== 'moved' && (stage === 'over') === isOver)
      .filter(({ listing }) => guestsIn(listing).includes(guest))
      .sort((a, b) => b.changedAt - a.changedAt),
};
