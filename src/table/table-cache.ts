import type { TableEntry } from './entries.ts';
import { LiveTable } from './live-table.ts';
import { BrokenTableError, refusal } from './refusals.ts';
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

  /** The table, if it is in memory already. */
  ready(id: string): LiveTable | undefined {
    const slot = this.slots.get(id);
    if (slot) slot.usedSinceSweep = true;
    return slot?.live;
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

  /** A table that is in memory or on its way there. This does not count as using it. */
  peek(id: string): Promise<LiveTable> | undefined {
    return this.slots.get(id)?.loading;
  }

  /** Loads the tables that owe a move or whose clock has run out. Each then acts by itself. */
  async wakeDue(): Promise<void> {
    const { services } = this;
    for (const id of await services.store.withMovesDue(services.now())) {
      const waking = this.get(id).then((live) => (services.peers ? live.takeLease() : undefined));
      await waking.catch((error: unknown) => this.reportOnce(id, error));
    }
  }

  /** The tables for which this process is making a move. */
  acting(): string[] {
    return this.loaded()
      .filter((live) => live.hasLease && live.isActing)
      .map(({ table }) => table.id);
  }

  doubtAll(): void {
    for (const { loading } of this.slots.values()) {
      loading.then(
        (live) => (live.isInDoubt = true),
        () => {},
      );
    }
  }

  /** Reads again each table that may have missed something, a few at a time. */
  async settleDoubts(atOnce: number): Promise<void> {
    const doubtful = this.loaded().filter((live) => live.isInDoubt);
    for (const live of doubtful) live.isInDoubt = false;
    const settle = async (): Promise<void> => {
      for (let live = doubtful.pop(); live; live = doubtful.pop()) {
        const { id } = live.table;
        const reading = Promise.all([live.refresh(), live.readAttendance()]);
        await reading.catch((error: unknown) => this.reportOnce(id, error));
      }
    };
    await Promise.all(Array.from({ length: atOnce }, settle));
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
    if (error instanceof BrokenTableError) this.reported.add(id);
  }

  private loaded(): LiveTable[] {
    return [...this.slots.values()].flatMap(({ live }) => live ?? []);
  }

  private async load(id: string): Promise<LiveTable> {
    const { store } = this.services;
    const stored = await store.load(id, 0);
    if (!stored) throw refusal('no-such-table');
    const table = this.replay(id, stored.game, stored.entries);
    if (standingAt(table.situation)) table.choose(await store.loadSettings(id));
    const live = new LiveTable(table, this.services);
    try {
      await live.readAttendance();
    } catch (error) {
      await live.close();
      throw error;
    }
    return live;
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
      throw new BrokenTableError(id, cause);
    }
  }
}
