import type { TableSummary } from '../../table/listing.ts';

/** The finished or unfinished tables that this device runs. It loads no rules, for the home page. */
export function deviceGames(_isOver: boolean): Promise<TableSummary[]> {
  return Promise.resolve([]);
}
