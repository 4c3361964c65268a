import { guestsIn, type Listing } from '../../table/listing.ts';
import type { Relisting } from '../../table/services.ts';
import { seatsHeldBy } from '../../table/situation.ts';
import type { Context } from '../routes/context.ts';

/**
 * The waits before each look for the guest. The first lets them arrive from the last page. The
 * second finds out a screen that was left on with nobody at it.
 */
const WAITS_MS = { game: [1000, 120_000], lobby: [10_000, 120_000] };

export interface Turn {
  readonly table: string;
  readonly guest: string;
  readonly listing: Listing;
}

/** Calls a guest, once, when other people wait for them at a table that they are not looking at. */
export class TurnWatch {
  private readonly context: Context;
  private readonly call: (turn: Turn) => Promise<void>;
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly looks = new Set<Promise<void>>();

  constructor(context: Context, call: (turn: Turn) => Promise<void>) {
    this.context = context;
    this.call = call;
    context.listings.on('change', this.review);
  }

  async close(): Promise<void> {
    this.context.listings.off('change', this.review);
    for (const key of this.timers.keys()) this.cancel(key);
    await Promise.all(this.looks);
  }

  // It runs inside a move, so it only sets timers.
  private readonly review = ({ id: table, before, listing, isRelayed }: Relisting): void => {
    const stillAwaited =
      before?.stage === listing.stage
        ? before.awaited.filter((guest) => listing.awaited.includes(guest))
        : [];
    const changed = (guests: readonly string[] = []): string[] =>
      guests.filter((guest) => !stillAwaited.includes(guest));

    for (const guest of changed(before?.awaited)) this.cancel(timerKey({ table, guest }));
    // The node that stored the change does the calling.
    if (isRelayed || guestsIn(listing).length < 2) return;
    const waits = listing.stage === 'lobby' ? WAITS_MS.lobby : WAITS_MS.game;
    for (const guest of changed(listing.awaited)) this.lookLater({ table, guest, listing }, waits);
  };

  private lookLater(turn: Turn, [wait, ...laterWaits]: readonly number[]): void {
    const key = timerKey(turn);
    this.cancel(key);
    if (wait === undefined) return;

    const look = async (): Promise<void> => {
      const live = await this.context.tables.cache.get(turn.table);
      if (this.timers.get(key) !== timer) return;
      // The turn may have been taken through another node, while this one had put the table away.
      if (!live.listing.awaited.includes(turn.guest)) return this.cancel(key);
      const seats = seatsHeldBy(live.table.situation, turn.guest);
      const isPresent = live.present().some((seat) => seats.includes(seat));
      this.lookLater(turn, isPresent ? laterWaits : []);
      if (!isPresent) await this.call(turn);
    };
    const timer = setTimeout(() => {
      const looking: Promise<void> = look()
        .catch(this.context.report)
        .finally(() => this.looks.delete(looking));
      this.looks.add(looking);
    }, wait);
    this.timers.set(key, timer);
  }

  private cancel(key: string): void {
    clearTimeout(this.timers.get(key));
    this.timers.delete(key);
  }
}

const timerKey = ({ table, guest }: Omit<Turn, 'listing'>): string => `${table} ${guest}`;
