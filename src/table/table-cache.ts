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

  /** Drops the tables that nobody has used since the last sweep. */
  sweep(): void {
    for (const [id, slot] of this.slots) {
      if (!slot.usedSinceSweep && slot.live?.isBusy === false) this.slots.delete(id);
      slot.usedSinceSweep = false;
    }
  }

  async close(): Promise<void> {
    const slots = [...this.slots.values()];
    await Promise.allSettled(slots.map(async ({ loading }) => (await loading).close()));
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
