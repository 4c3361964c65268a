import type { Seat } from '../engine/game.ts';
import { move, type Change } from './commands.ts';
import { botIn, type TableEntry, type Guest } from './entries.ts';
import type { ServerMessages } from './messages.ts';
import type { TableServices } from './services.ts';
import type { Table } from './table.ts';
import { eventsFor, positionFor, snapshotFor, viewerOf } from './views.ts';

const BOT_RETRY_MS = 2000;

export interface Watcher extends Omit<ServerMessages, 'refused'> {
  readonly guest: Guest | undefined;
}

export type Command = (table: Table) => Change | undefined | Promise<Change | undefined>;

/** A table in memory. One change at a time is stored, then applied, then told to the watchers. */
export class LiveTable {
  readonly table: Table;
  private readonly services: TableServices;
  private readonly watchers = new Set<Watcher>();
  private readonly thinking = new Set<Seat>();
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private closed = false;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
    this.wakeBots();
  }

  get isBusy(): boolean {
    return this.watchers.size + this.thinking.size + this.queued > 0;
  }

  change(command: Command): Promise<void> {
    return this.enqueue(() => this.commit(command));
  }

  /** Applies whatever another process has stored. */
  async refresh(): Promise<void> {
    await this.enqueue(() => this.catchUp());
  }

  /** Sends everything at once, and each change after it. Returns a function that stops this. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    this.sendEverything(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Stops the bots, and waits for the changes under way. */
  async close(): Promise<void> {
    this.closed = true;
    await this.queue;
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    this.queued++;
    const done = this.queue.then(work).finally(() => this.queued--);
    this.queue = done.catch(() => {});
    return done;
  }

  private async commit(command: Command): Promise<void> {
    const { table } = this;
    let change: Change | undefined;
    try {
      change = await command(table);
      if (change) await this.services.store.append(table.id, table.version + 1, change);
    } catch (error) {
      // A refusal, or a taken place in the log, may only mean that we are behind.
      if (await this.catchUp()) return this.commit(command);
      throw error;
    }
    if (change) this.apply(change.entry);
  }

  /** Whether there was anything to catch up on. */
  private async catchUp(): Promise<boolean> {
    const stored = await this.services.store.load(this.table.id, this.table.version);
    const missed = stored?.entries ?? [];
    for (const entry of missed) this.apply(entry);
    return missed.length > 0;
  }

  private apply(entry: TableEntry): void {
    const { table } = this;
    const events = table.apply(entry);
    for (const watcher of this.watchers) {
      if (entry.type === 'move') {
        const viewer = viewerOf(table, watcher.guest);
        const position = positionFor(table, viewer);
        watcher.step({ ...position, seat: entry.seat, events: eventsFor(table, viewer, events) });
      } else if (entry.type === 'rematch') {
        watcher.rematch(entry.table);
      } else {
        this.sendEverything(watcher);
      }
    }
    this.wakeBots();
  }

  private sendEverything(watcher: Watcher): void {
    const { table } = this;
    const viewer = viewerOf(table, watcher.guest);
    watcher.table(snapshotFor(table, viewer), eventsFor(table, viewer, table.events));
  }

  /** Bots move at once. Each browser plays their moves back at its own pace. */
  private wakeBots(): void {
    if (this.closed) return;
    for (const seat of this.table.botsAmong(this.table.match?.asked() ?? [])) {
      if (this.thinking.has(seat)) continue;
      this.thinking.add(seat);
      const carryOn = (): void => {
        this.thinking.delete(seat);
        this.wakeBots();
      };
      this.playBot(seat).then(carryOn, (error: unknown) => {
        if (this.closed) return;
        this.services.report(error);
        setTimeout(carryOn, BOT_RETRY_MS);
      });
    }
  }

  private async playBot(seat: Seat): Promise<void> {
    const { table, services } = this;
    const { id: prompt, legal } = table.promptOf(seat)!;
    const answer = await services.askBot({
      game: table.box.game.id,
      bot: botIn(table.occupantOf(seat))!,
      seat,
      view: table.match!.view(seat),
      legal,
    });
    if (this.closed) return;
    await this.change(() => move(table, { seat, prompt, move: answer }, services.random));
  }
}
