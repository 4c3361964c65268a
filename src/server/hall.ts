import { EventEmitter } from 'node:events';
import type { Random } from '../engine/random.ts';
import { findGame } from '../games/list.ts';
import type { Relisting, TableServices } from '../table/services.ts';
import { Tables } from '../table/tables.ts';
import { Membership } from './nodes/membership.ts';
import { Presence } from './nodes/presence.ts';
import { secureRandom } from './secure-random.ts';
import type { Database } from './store/database.ts';
import { tableStore } from './store/table-store.ts';
import { BEAT_MS, Uptime } from './store/uptime.ts';

const SWEEP_MS = 30_000;
/** With several nodes, a beat also finds the work that a dead one has left. */
const SHARED_BEAT_MS = 1000;

interface HallSettings extends Pick<
  TableServices,
  'askBot' | 'askCoach' | 'report' | 'standingPauseMs' | 'hostGraceMs' | 'checkOpening' | 'onStored'
> {
  /** A test may decide the dice itself, and its tables then have no proof. */
  readonly loaded?: Random | undefined;
}

/** A server's tables, with the clock and the chores that keep them going. */
interface Hall {
  readonly tables: Tables;
  /** Tells when a table's people, stage or awaited guests have changed. */
  readonly listings: EventEmitter<{ change: [Relisting] }>;
  /** Joins the other nodes, if there can be any, and carries on with what was due. */
  start(): Promise<void>;
  /** Waits for the changes under way. It leaves the database open. */
  close(): Promise<void>;
}

export async function openHall(db: Database, { loaded, ...given }: HallSettings): Promise<Hall> {
  const { hints } = db;
  const { report } = given;
  const uptime = await Uptime.resume(db);
  const now = (): number => uptime.now();
  const listings: Hall['listings'] = new EventEmitter();
  const presence = hints && new Presence(db);
  const tables = new Tables({
    ...given,
    store: tableStore(db, now),
    peers: presence,
    random: loaded ?? secureRandom,
    hasLoadedDice: loaded !== undefined,
    now,
    setClock: () => (uptime.hasStopped ? uptime.beat() : undefined),
    findGame,
    announce: (relisting) => void listings.emit('change', relisting),
  });
  const { cache } = tables;
  const membership = presence && new Membership({ db, hints, cache, presence, uptime, report });

  const beat = async (): Promise<void> => {
    await uptime.beat();
    await membership?.beat();
    await cache.wakeDue();
  };
  let beating: Promise<unknown> | undefined;
  const beatAlone = (): void => {
    beating ??= beat()
      .catch(report)
      .finally(() => (beating = undefined));
  };
  const timers: NodeJS.Timeout[] = [];

  return {
    tables,
    listings,
    async start() {
      await membership?.join();
      timers.push(setInterval(() => cache.sweep(), SWEEP_MS));
      timers.push(setInterval(beatAlone, hints ? SHARED_BEAT_MS : BEAT_MS));
      await tables.resume();
    },
    async close() {
      for (const timer of timers) clearInterval(timer);
      await beating;
      const acting = cache.acting();
      await cache.close();
      await uptime
        .beat()
        .then(() => membership?.leave(acting))
        .catch(report);
    },
  };
}
