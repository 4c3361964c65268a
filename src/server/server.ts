import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import type { Random } from '../engine/random.ts';
import { buildApp } from './app.ts';
import { openHall } from './hall.ts';
import { Identity } from './identity.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import type { Database } from './store/database.ts';
import { Guests } from './store/guests.ts';
import { startThinkers } from './thinkers.ts';

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
  /** Those that differ from the defaults. */
  readonly limits?: Partial<Limits> | undefined;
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
  db: Database,
  { host, port, publicUrl, standingPauseMs, hostGraceMs, ...given }: ServerSettings,
  loaded?: Random,
): Promise<RunningServer> {
  const limits = { ...DEFAULT_LIMITS, ...given.limits };
  const log = pino(process.stderr);
  const report = (error: unknown): void => log.error(error);

  const thinkers = startThinkers();
  const { askBot, askCoach } = thinkers;
  const hall = await openHall(db, {
    askBot,
    askCoach,
    report,
    standingPauseMs,
    hostGraceMs,
    loaded,
  });
  const { tables, listings } = hall;
  const guests = new Guests(db);
  const identity = new Identity(guests, publicUrl);
  const app = await buildApp({ db, guests, identity, tables, listings, limits, publicUrl, report });

  const close = async (): Promise<void> => {
    await app.close();
    await hall.close();
    await thinkers.close();
    await db.close();
  };

  try {
    await hall.start();
    await app.listen({ host, port });
  } catch (error) {
    await close();
    throw error;
  }
  return { address: app.server.address() as AddressInfo, close };
}
