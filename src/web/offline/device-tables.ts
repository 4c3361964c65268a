import type { Guest } from '../../table/entries.ts';
import type { Tables } from '../../table/tables.ts';

export function deviceTables(): Promise<{ tables: Tables; guest: Guest }> {
  return Promise.reject(new Error('This device runs no tables.'));
}
