import type { Options, Seat } from '../engine/game.ts';
import { changeSettings, move, type Change, type Command } from './commands.ts';
import { botIn, type TableEntry, type Guest } from './entries.ts';
import type { ServerMessages } from './messages.ts';
import { RETRY_MS, type TableServices } from './services.ts';
import { StandingClock } from './standing-clock.ts';
import { settingsOf } from './standing.ts';
import type { Table } from './table.ts';
import { eventsFor, positionFor, promptsFor, snapshotFor, viewerOf } from './views.ts';

export interface Watcher extends Omit<ServerMessages, 'refused'> {
  readonly guest: Guest | undefined;
}

/** A table in memory. One change at a time is stored, then applied, then told to the watchers. */
export class LiveTable {
  readonly table: Table;
  private readonly services: TableServices;
  private readonly watchers = new Set<Watcher>();
  private readonly thinking = new Set<Seat>();
  private readonly clock: StandingClock;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private closed = false;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
    this.clock = new StandingClock(this, services);
    this.wakeBots();
    this.clock.review();
  }

  get isBusy(): boolean {
    return this.watchers.size + this.thinking.size + this.queued > 0 || this.clock.isBusy;
  }

  change(command: Command): Promise<void> {
    return this.enqueue(() => this.commit(command));
  }

  /** Only the guest's own watchers hear of it. Returns all their settings. */
  changeSettings(guest: Guest, given: Options): Promise<Options> {
    return this.enqueue(async () => {
      const { table } = this;
      const change = changeSettings(table, guest, given);
      await this.services.store.saveSettings(table.id, change);
      table.choose([[guest.id, change.chosen]]);

      const settings = settingsOf(table.situation, guest);
      const prompts = promptsFor(table, viewerOf(table, guest));
      for (const watcher of this.watchers) {
        if (watcher.guest?.id === guest.id) watcher.standing(settings, prompts);
      }
      this.clock.review();
      return settings;
    });
  }

  /** A guest's browser has reached one of that guest's prompts. */
  shown(guest: Guest, prompt: number): void {
    const seat = viewerOf(this.table, guest);
    if (seat !== null) this.clock.shown(seat, prompt);
  }

  isWatchedBy(seat: Seat): boolean {
    return [...this.watchers].some(({ guest }) => viewerOf(this.table, guest) === seat);
  }

  /** Applies whatever another process has stored. */
  async refresh(): Promise<void> {
    await this.enqueue(() => this.catchUp());
  }

  /** Sends everything at once, and each change after it. Returns a function that stops this. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    this.sendEverything(watcher);
    return () => {
      this.watchers.delete(watcher);
      this.clock.review();
    };
  }

  /** Stops the table's own moves, and waits for the changes under way. */
  async close(): Promise<void> {
    this.closed = true;
    this.clock.stop();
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
    this.clock.review();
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
        setTimeout(carryOn, RETRY_MS);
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
