import { Preference, usePreference } from '../ui/preference.ts';

const MAX_REMEMBERED = 3;

export interface OpenTable {
  readonly id: string;
  /** Absent from the oldest entries. */
  readonly game?: string;
  /** The others at the table, in words. */
  readonly company: readonly string[];
}

/** The unfinished tables that this browser last sat at, newest first, as JSON. */
const stored = new Preference<string>('open-tables', '[]');

const read = (json: string): OpenTable[] => JSON.parse(json) as OpenTable[];
const sorted = (names: readonly string[]): string => names.toSorted().join();
const othersThan = (id: string): OpenTable[] =>
  read(stored.get()).filter((table) => table.id !== id);

export const useOpenTables = (): OpenTable[] => read(usePreference(stored));

/** It replaces an older table of the same game and company, whose link would read the same. */
export function rememberTable(table: OpenTable): void {
  const older = othersThan(table.id).filter(
    ({ game, company }) => game !== table.game || sorted(company) !== sorted(table.company),
  );
  stored.set(JSON.stringify([table, ...older].slice(0, MAX_REMEMBERED)));
}

export const forgetTable = (id: string): void => stored.set(JSON.stringify(othersThan(id)));
