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

/** A guest who is awaited, and has not been called. */
interface Wait {
  readonly guest: string;
  timer?: NodeJS.Timeout;
}

/** Calls a guest, once, when other people wait for them at a table that they are not looking at. */
export class TurnWatch {
  private readonly context: Context;
  private readonly call: (turn: Turn) => Promise<void>;
  /** By table. */
  private readonly waits = new Map<string, readonly Wait[]>();
  private readonly looks = new Set<Promise<void>>();

  constructor(context: Context, call: (turn: Turn) => Promise<void>) {
    this.context = context;
    this.call = call;
    context.listings.on('change', this.review);
  }

  async close(): Promise<void> {
    this.context.listings.off('change', this.review);
    for (const table of this.waits.keys()) this.replace(table, []);
    await Promise.all(this.looks);
  }

  // It runs inside a move, so it only sets timers.
  private readonly review = ({ id: table, before, listing, isRelayed }: Relisting): void => {
    const { stage, awaited } = listing;
    const wasAwaited = before?.stage === stage ? before.awaited : [];
    const goesOn = ({ guest }: Wait): boolean =>
      wasAwaited.includes(guest) && awaited.includes(guest);
    const waits = this.waits.get(table)?.filter(goesOn) ?? [];

    // The node that stored the change does the calling.
    const isOurs = !isRelayed && guestsIn(listing).length > 1;
    for (const guest of isOurs ? awaited : []) {
      if (wasAwaited.includes(guest)) continue;
      const wait = { guest, timer: undefined };
      this.lookLater(table, wait, stage === 'lobby' ? WAITS_MS.lobby : WAITS_MS.game);
      waits.push(wait);
    }
    this.replace(table, waits);
  };

  private lookLater(table: string, wait: Wait, waitsMs: readonly number[]): void {
    wait.timer = setTimeout(() => {
      const looking: Promise<void> = this.look(table, wait, waitsMs.slice(1))
        .catch(this.context.report)
        .finally(() => this.looks.delete(looking));
      this.looks.add(looking);
    }, waitsMs[0]);
  }

  private async look(table: string, wait: Wait, laterMs: readonly number[]): Promise<void> {
    const { guest } = wait;
    const live = await this.context.tables.cache.get(table);
    const waits = this.waits.get(table);
    if (!waits?.includes(wait)) return;
    const { listing } = live;
    const seats = seatsHeldBy(live.table.situation, guest);
    const isPresent = live.present().some((seat) => seats.includes(seat));
    if (isPresent && laterMs.length > 0) return this.lookLater(table, wait, laterMs);

    const others = waits.filter((other) => other !== wait);
    this.replace(table, others);
    // The turn may have been taken through another node, while this one had put the table away.
    if (!isPresent && listing.awaited.includes(guest)) await this.call({ table, guest, listing });
  }

  private replace(table: string, waits: readonly Wait[]): void {
    for (const old of this.waits.get(table) ?? [])
      if (!waits.includes(old)) clearTimeout(old.timer);
    if (waits.length > 0) this.waits.set(table, waits);
    else this.waits.delete(table);
  }
}
