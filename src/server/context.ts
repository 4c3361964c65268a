import type { EventEmitter } from 'node:events';
import type { Relisting } from '../table/services.ts';
import type { Tables } from '../table/tables.ts';
import { Drain } from './drain.ts';
import { Door } from './guards/door.ts';
import { Origins } from './guards/origins.ts';
import { Proxies } from './guards/proxies.ts';
import { Rates } from './guards/rates.ts';
import { Identity } from './identity.ts';
import type { Monitor } from './monitor/monitor.ts';
import type { Settings } from './settings.ts';
import type { Database } from './store/database.ts';
import { Guests } from './store/guests.ts';

interface Given extends Settings, Monitor {
  readonly db: Database;
  readonly tables: Tables;
  /** Tells when a table's people, stage or awaited guests have changed. */
  readonly listings: EventEmitter<{ change: [Relisting] }>;
}

/** What routes and sockets work with. */
export interface Context extends Given {
  readonly guests: Guests;
  readonly identity: Identity;
  readonly proxies: Proxies;
  readonly origins: Origins;
  readonly rates: Rates;
  readonly drain: Drain;
  readonly door: Door;
}

export function contextOf(given: Given): Context {
  const guests = new Guests(given.db);
  const proxies = new Proxies(given.trustProxy);
  const origins = new Origins(proxies, given.publicUrl);
  const identity = new Identity(guests, origins);
  const rates = new Rates(given.limits);
  const parts = { ...given, guests, identity, proxies, origins, rates, drain: new Drain() };
  return { ...parts, door: new Door(parts) };
}
