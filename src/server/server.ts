import { EventEmitter } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Kysely } from 'kysely';
import { pino } from 'pino';
import type { Random } from '../engine/random.ts';
import { findGame } from '../games/list.ts';
import { Tables } from '../table/tables.ts';
import { buildApp } from './app.ts';
import { Identity } from './identity.ts';
import type { Context } from './routes/context.ts';
import { secureRandom } from './secure-random.ts';
import { Guests } from './store/guests.ts';
import type { Schema } from './store/schema.ts';
import { tableStore } from './store/table-store.ts';
import { BEAT_MS, Uptime } from './store/uptime.ts';
import { startThinkers } from './thinkers.ts';

const SWEEP_MS = 60_000;

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
  /** How long a person has to overrule a standing answer. Tests shorten or lengthen it. */
  readonly standingPauseMs?: number;
  /** How long others wait for an absent host before the role moves on. */
  readonly hostGraceMs?: number;
}

export interface RunningServer {
  readonly address: AddressInfo;
  close(): Promise<void>;
}

/**
 * Takes over the database, and closes it when the server closes or fails to start. A test may give
 * `loaded` to decide the dice itself, and its tables then have no proof.
 */
export async function startServer(
  db: Kysely<Schema>,
  { host, port, publicUrl, standingPauseMs, hostGraceMs }: ServerSettings,
  loaded?: Random,
): Promise<RunningServer> {
  const log = pino(process.stderr);
  const report = (error: unknown): void => log.error(error);

  const thinkers = startThinkers();
  const uptime = await Uptime.resume(db);
  const listings: Context['listings'] = new EventEmitter();
  const tables = new Tables({
    store: tableStore(db),
    random: loaded ?? secureRandom,
    hasLoadedDice: loaded !== undefined,
    standingPauseMs,
    hostGraceMs,
    now: () => uptime.now(),
    findGame,
    askBot: thinkers.askBot,
    askCoach: thinkers.askCoach,
    announce: (relisting) => void listings.emit('change', relisting),
    report,
  });
  const guests = new Guests(db);
  const identity = new Identity(guests, publicUrl);
  const app = await buildApp({ db, guests, identity, tables, listings, publicUrl, report });
  const sweeper = setInterval(() => tables.cache.sweep(), SWEEP_MS);
  let beating = Promise.resolve();
  const heart = setInterval(() => {
    beating = uptime
      .beat()
      .then(() => tables.cache.wakeDue())
      .catch(report);
  }, BEAT_MS);

  const close = async (): Promise<void> => {
    clearInterval(sweeper);
    clearInterval(heart);
    await app.close();
    await beating;
    await tables.cache.close();
    await uptime.beat().catch(report);
    await thinkers.close();
    await db.destroy();
  };

  try {
    await app.listen({ host, port });
    await tables.resume();
  } catch (error) {
    await close();
    throw error;
  }
  return { address: app.server.address() as AddressInfo, close };
}
