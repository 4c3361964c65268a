// The guest's unfinished tables, from the server and this device, for every page that shows them.
import { useSyncExternalStore } from 'react';
import type { TableSummary } from '../../table/listing.ts';
import { api } from '../api.ts';
import { deviceGames } from '../offline/device-games.ts';
import { byUrgency, type MyTable } from './urgency.ts';

interface MyTables {
  readonly tables: readonly MyTable[];
  readonly server: 'unasked' | 'reached' | 'unreachable';
}

export const serverGames = async (isOver: boolean): Promise<TableSummary[]> =>
  (await api<{ tables: TableSummary[] }>('GET', `/me/tables?over=${isOver}`)).tables;

const listeners = new Set<() => void>();
const found: Record<'server' | 'device', MyTable[]> = { server: [], device: [] };
let state: MyTables = { tables: [], server: 'unasked' };

function publish(server = state.server): void {
  state = { tables: [...found.server, ...found.device].sort(byUrgency), server };
  for (const listener of listeners) listener();
}

const withDeadline = (table: TableSummary): MyTable =>
  table.msLeft === undefined ? table : { ...table, deadline: Date.now() + table.msLeft };

/** Calls that come during a run share one more run, so an old answer never replaces a newer. */
function oneAtATime(work: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(() => {
      isQueued = false;
      return work();
    });
  };
}

const askServer = oneAtATime(async () => {
  const tables = await serverGames(false).catch(() => undefined);
  if (tables) found.server = tables.map(withDeadline);
  publish(tables ? 'reached' : 'unreachable');
});

const askDevice = oneAtATime(async () => {
  found.device = (await deviceGames(false)).map(withDeadline);
  publish();
});

/** Neither source waits for the other, so this device's games show with no network. */
export function refreshMyTables(): void {
  askServer();
  askDevice();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useMyTables = (): MyTables => useSyncExternalStore(subscribe, () => state);
