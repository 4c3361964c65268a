import { Preference, usePreference } from '../ui/preference.ts';

const MAX_REMEMBERED = 4;

export interface OpenTable {
  readonly id: string;
  /** The others at the table, in words. */
  readonly company: readonly string[];
}

/** The unfinished tables that this browser last sat at, newest first, as JSON. */
const stored = new Preference<string>('open-tables', '[]');

const read = (json: string): OpenTable[] => JSON.parse(json) as OpenTable[];
const othersThan = (id: string): OpenTable[] =>
  read(stored.get()).filter((table) => table.id !== id);

export const useOpenTables = (): OpenTable[] => read(usePreference(stored));

export const rememberTable = (table: OpenTable): void =>
  stored.set(JSON.stringify([table, ...othersThan(table.id)].slice(0, MAX_REMEMBERED)));

export const forgetTable = (id: string): void => stored.set(JSON.stringify(othersThan(id)));
