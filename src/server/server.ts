import type { AddressInfo } from 'node:net';
import type { Random } from '../engine/random.ts';
import { buildApp } from './app.ts';
import { contextOf } from './context.ts';
import { openingCheck } from './guards/openings.ts';
import { openHall } from './hall.ts';
import { startMonitor } from './monitor/monitor.ts';
import { withDefaults, type ServerSettings } from './settings.ts';
import type { Database } from './store/database.ts';
import { startThinkers } from './thinkers.ts';

export type { ServerSettings };

export interface RunningServer {
  readonly address: AddressInfo;
  /** Logs an error, without the secrets that it may carry. */
  readonly report: (error: unknown) => void;
  /** Answers what is in flight, for `drain-seconds` at most, and then closes everything. */
  close(): Promise<void>;
}

/**
 * Takes over the database, and closes it when the server closes or fails to start. A test may give
 * `loaded` to decide the dice itself, and its tables then have no proof.
 */
export async function startServer(
  db: Database,
  given: ServerSettings,
  loaded?: Random,
): Promise<RunningServer> {
  const settings = withDefaults(given);
  const { host, port, limits, standingPauseMs, hostGraceMs } = settings;
  const monitor = startMonitor(settings);
  const { log, metrics, report } = monitor;

  const thinkers = startThinkers(limits);
  const hall = await openHall(db, {
    askBot: thinkers.askBot,
    askCoach: thinkers.askCoach,
    checkOpening: openingCheck(db, settings),
    onStored: metrics.onStored,
    report,
    standingPauseMs,
    hostGraceMs,
    loaded,
  }).catch(async (error: unknown) => {
    await db.close().catch(report);
    throw error;
  });
  const { tables, listings } = hall;
  const context = contextOf({ ...settings, ...monitor, db, tables, listings });
  const app = await buildApp(context, thinkers.sizes);

  const stop = async (): Promise<void> => {
    log.info('stopping');
    await context.drain.run(app.server, context.door, limits['drain-seconds'] * 1000);
    await app.close();
    await hall.close();
    await thinkers.close();
    await db.close().catch(report);
    monitor.flushLog();
    log.info('stopped');
  };
  let stopping: Promise<void> | undefined;
  const close = (): Promise<void> => (stopping ??= stop());

  try {
    await hall.start();
    await app.listen({ host, port });
  } catch (error) {
    await close();
    throw error;
  }
  const address = app.server.address() as AddressInfo;
  log.info({ host: address.address, port: address.port }, 'started');
  return { address, report, close };
}
