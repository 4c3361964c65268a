import type { Options } from '../../engine/game.ts';
import type { TableEntry } from '../../table/entries.ts';
import { guestsIn, type Listing } from '../../table/listing.ts';
import { LostRaceError } from '../../table/refusals.ts';
import type { Filing, TableStore } from '../../table/services.ts';
import { LEASE_MS, leaseDue } from '../nodes/leases.ts';
import type { Database, Refiling, Sql } from './database.ts';
import { logReader, parseStored } from './log-reader.ts';

async function insertEntry(
  db: Sql,
  id: string,
  sequence: number,
  entry: TableEntry,
): Promise<void> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('entries')
    .values({ table_id: id, sequence, entry: JSON.stringify(entry), created_at: Date.now() })
    .onConflict((taken) => taken.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) throw new LostRaceError();
}

async function refile(db: Sql, id: string, refiling: Refiling): Promise<void> {
  const { dueAt, leasedUntil, listing } = refiling;
  await db
    .updateTable('tables')
    .set({
      due_at: dueAt,
      leased_until: leasedUntil,
      ...(listing && { listing, changed_at: Date.now() }),
    })
    .where('id', '=', id)
    .execute();
}

async function enrol(db: Sql, id: string, listing: Listing): Promise<void> {
  await db.deleteFrom('members').where('table_id', '=', id).execute();
  const guests = listing.stage === 'moved' ? [] : guestsIn(listing);
  const is_over = Number(listing.stage === 'over');
  const members = guests.map((guest_id) => ({ table_id: id, guest_id, is_over }));
  if (members.length > 0) await db.insertInto('members').values(members).execute();
}

/** Whoever stores a change has the lease on what falls due after it. */
export function tableStore(db: Database, now: () => number = Date.now): TableStore {
  const { read } = db;
  const refilingOf = ({ dueAt, listing }: Filing): Refiling => ({
    dueAt: dueAt ?? null,
    leasedUntil: now() + LEASE_MS,
    listing: listing ? JSON.stringify(listing) : null,
  });
  const file = async (transaction: Sql, id: string, filing: Filing): Promise<void> => {
    await refile(transaction, id, refilingOf(filing));
    if (filing.listing) await enrol(transaction, id, filing.listing);
  };

  return {
    create: (id, game, first, listing) =>
      db.write(async (transaction) => {
        const table = { id, game, created_at: Date.now() };
        await transaction.insertInto('tables').values(table).execute();
        await insertEntry(transaction, id, 1, first);
        await file(transaction, id, { listing });
      }),

    append(id, sequence, change) {
      const { entry, listing, isDueAsBefore } = change;
      // Only a game's last move changes its members' rows.
      if (entry.type === 'move' && listing?.stage !== 'over') {
        const refiling = isDueAsBefore && !listing ? undefined : refilingOf(change);
        return db.append({ table: id, sequence, entry: JSON.stringify(entry), refiling });
      }
      return db.write(
        async (transaction) => {
          await insertEntry(transaction, id, sequence, entry);
          await file(transaction, id, change);
        },
        () => [['log', id, sequence]],
      );
    },

    load: logReader(db),

    saveSettings: (id, { key, chosen, length, ...filing }) =>
      db.write(
        async (transaction) => {
          // This locks the table's row, so a move that the check below can't see is filed after it.
          await refile(transaction, id, refilingOf(filing));
          const later = transaction
            .selectFrom('entries')
            .select('sequence')
            .where('table_id', '=', id)
            .where('sequence', '=', length + 1);
          if (await later.executeTakeFirst()) throw new LostRaceError();
          const settings = JSON.stringify(chosen);
          await transaction
            .insertInto('standing_settings')
            .values({ table_id: id, guest_id: key, settings })
            .onConflict((row) => row.columns(['table_id', 'guest_id']).doUpdateSet({ settings }))
            .execute();
        },
        () => [['settings', id]],
      ),

    async loadSettings(id) {
      const rows = await read
        .selectFrom('standing_settings')
        .select(['guest_id', 'settings'])
        .where('table_id', '=', id)
        .execute();
      return new Map(rows.map((row) => [row.guest_id, parseStored<Options>(id, row.settings)]));
    },

    file: (id, filing) =>
      db.write(async (transaction) => {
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
      if (db.hints) return leaseDue(read, by);
      const due = read.selectFrom('tables').select('id').where('due_at', '<=', by);
      return (await due.execute()).map(({ id }) => id);
    },

    async unlisted() {
      const unlisted = read.selectFrom('tables').select('id').where('listing', 'is', null);
      return (await unlisted.execute()).map(({ id }) => id);
    },

    async listedFor(guest, isOver) {
      const rows = await read
        .selectFrom('members')
        .innerJoin('tables', 'tables.id', 'members.table_id')
        .select(['id', 'listing', 'changed_at', 'due_at'])
        .where('guest_id', '=', guest)
        .where('is_over', '=', Number(isOver))
        .orderBy('changed_at', 'desc')
        .execute();
      return rows.flatMap((row) => {
        const listing = readListing(row.listing!);
        const dueAt = row.due_at ?? undefined;
        return listing ? { id: row.id, listing, changedAt: row.changed_at!, dueAt } : [];
      });
    },
  };
}

/** One damaged listing must not cost a guest the whole list. The table's next turn replaces it. */
function readListing(text: string): Listing | undefined {
  try {
    const listing = JSON.parse(text) as Listing;
    return [listing.players, listing.awaited].every(Array.isArray) ? listing : undefined;
  } catch {
    return undefined;
  }
}
