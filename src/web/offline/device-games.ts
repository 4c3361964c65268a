import type { TableSummary } from '../../table/listing.ts';
import { DATABASE } from './device-ids.ts';

/** The finished or unfinished tables that this device runs. It loads no rules, for the home page. */
export async function deviceGames(isOver: boolean): Promise<TableSummary[]> {
  try {
    // Older browsers can't say which databases there are.
    const databases = await indexedDB.databases?.();
    if (databases?.every(({ name }) => name !== DATABASE)) return [];
    return await (await import('./device-summaries.ts')).deviceSummaries(isOver);
  } catch {
    // With storage blocked there are none, and a list of the server's games should still show.
    return [];
  }
}
