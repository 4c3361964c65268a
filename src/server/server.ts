import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import type { Kysely } from 'kysely';
import { pino } from 'pino';
import { Piscina } from 'piscina';
import type { Random } from '../engine/random.ts';
import { findGame } from '../games/list.ts';
import type { BotQuestion } from '../table/bot-question.ts';
import { Tables } from '../table/tables.ts';
import { buildApp } from './app.ts';
import { Identity } from './identity.ts';
import { secureRandom } from './secure-random.ts';
import { Guests } from './store/guests.ts';
import type { Schema } from './store/schema.ts';
import { tableStore } from './store/table-store.ts';

const SWEEP_MS = 60_000;
const IDLE_WORKER_MS = 60_000;

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
  /** How long a person has to overrule a standing answer. Tests shorten or lengthen it. */
  readonly standingPauseMs?: number;
}

export interface RunningServer {
  readonly address: AddressInfo;
  close(): Promise<void>;
}

/** Takes over the database, and closes it when the server closes or fails to start. */
export async function startServer(
  db: Kysely<Schema>,
  { host, port, publicUrl, standingPauseMs }: ServerSettings,
  random: Random = secureRandom,
): Promise<RunningServer> {
  const log = pino(process.stderr);
  const report = (error: unknown): void => log.error(error);

  const bots = new Piscina<BotQuestion, string>({
    filename: new URL('./bot-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: IDLE_WORKER_MS,
  });
  const tables = new Tables({
    store: tableStore(db),
    random,
    standingPauseMs,
    findGame,
    askBot: (question) => bots.run(question),
    report,
  });
  const guests = new Guests(db);
  const identity = new Identity(guests, publicUrl);
  const app = await buildApp({ guests, identity, tables, publicUrl, report });
  const sweeper = setInterval(() => tables.cache.sweep(), SWEEP_MS);

  const close = async (): Promise<void> => {
    clearInterval(sweeper);
    await app.close();
    await tables.cache.close();
    await bots.destroy();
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
