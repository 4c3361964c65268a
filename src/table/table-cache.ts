import type { TableEntry } from './entries.ts';
import { LiveTable } from './live-table.ts';
import { refusal } from './refusals.ts';
import type { TableServices } from './services.ts';
import { STANDING_PAUSE_MS } from './standing-clock.ts';
import { standingAt } from './standing.ts';
import { Table } from './table.ts';

interface Slot {
  readonly loading: Promise<LiveTable>;
  live?: LiveTable;
  usedSinceSweep: boolean;
}

/** The tables in memory. The store has the truth, so any idle one can be dropped. */
export class TableCache {
  private readonly services: TableServices;
  private readonly slots = new Map<string, Slot>();
  private readonly reported = new Set<string>();

  constructor(services: TableServices) {
    this.services = services;
  }

  get size(): number {
    return this.slots.size;
  }

  async get(id: string): Promise<LiveTable> {
    const slot: Slot = this.slots.get(id) ?? { loading: this.load(id), usedSinceSweep: true };
    this.slots.set(id, slot);
    slot.usedSinceSweep = true;
    try {
      return (slot.live = await slot.loading);
    } catch (error) {
      this.slots.delete(id);
      throw error;
    }
  }

  /** Loads the tables that owe a move or whose clock has run out. Each then acts by itself. */
  async wakeDue(): Promise<void> {
    const { services } = this;
    for (const id of await services.store.withMovesDue(services.now())) {
      await this.get(id).catch((error: unknown) => this.reportOnce(id, error));
    }
  }

  async fileUnlisted(): Promise<void> {
    for (const id of await this.services.store.unlisted()) {
      const filing = this.get(id).then((live) => live.file());
      await filing.catch((error: unknown) => this.reportOnce(id, error));
    }
  }

  /** Drops the tables that nobody has used since the last sweep. */
  sweep(): void {
    for (const [id, slot] of this.slots) {
      if (!slot.usedSinceSweep && slot.live?.isBusy === false) {
        this.slots.delete(id);
        void slot.live.close();
      }
      slot.usedSinceSweep = false;
    }
  }

  async close(): Promise<void> {
    const slots = [...this.slots.values()];
    await Promise.allSettled(slots.map(async ({ loading }) => (await loading).close()));
  }

  /** A broken table is tried again and again, and would fill the log. */
  private reportOnce(id: string, error: unknown): void {
    if (!this.reported.has(id)) this.services.report(error);
    this.reported.add(id);
  }

  private async load(id: string): Promise<LiveTable> {
    const { store } = this.services;
    const stored = await store.load(id, 0);
    if (!stored) throw refusal('no-such-table');
    const table = this.replay(id, stored.game, stored.entries);
    if (standingAt(table.situation)) table.choose(await store.loadSettings(id));
    return new LiveTable(table, this.services);
  }

  private replay(id: string, game: string, entries: readonly TableEntry[]): Table {
    const { services } = this;
    try {
      return new Table(
        id,
        services.findGame(game),
        entries,
        services.standingPauseMs ?? STANDING_PAUSE_MS,
      );
    } catch (cause) {
      // Replaying words its refusals for a record's author, and they may quote a secret.
      throw new Error('A stored table does not replay.', { cause });
    }
  }
}
