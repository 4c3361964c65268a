import type { Guest } from '../../table/entries.ts';
import { StatusError } from '../errors.ts';
import type { Settings } from '../settings.ts';
import type { Database } from '../store/database.ts';

/** A table that has stood still for longer does not count, so forgotten ones lock nobody out. */
const ACTIVE_MS = 24 * 60 * 60_000;

/** Refuses a new table of a game that is turned off, or for a guest who has too many. */
export const openingCheck =
  (db: Database, { limits, disabledGames }: Settings) =>
  async (game: string, guest: Guest): Promise<void> => {
    if (disabledGames.includes(game)) {
      const problem = `This server opens no new tables of ${game}. /api/games lists its games.`;
      throw new StatusError(409, 'game-disabled', problem);
    }

    const [most, since] = [limits['tables-a-guest'], Date.now() - ACTIVE_MS];
    const blocking = await db.read
      .selectFrom('members')
      .innerJoin('tables', 'tables.id', 'members.table_id')
      .select('changed_at')
      .where('guest_id', '=', guest.id)
      .where('is_over', '=', 0)
      .where('changed_at', '>', since)
      .orderBy('changed_at', 'desc')
      .limit(1)
      .offset(most - 1)
      .executeTakeFirst();
    if (!blocking) return;
    const problem = `A guest may have ${most} unfinished tables in use. Finish or leave one first.`;
    throw new StatusError(429, 'too-many-tables', problem, (blocking.changed_at! - since) / 1000);
  };
