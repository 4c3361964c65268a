import type { Options, Seat } from '../engine/game.ts';
import { advance, type Advance } from './advance.ts';
import { Audience, type Watcher } from './audience.ts';
import { BotPlayers } from './bot-players.ts';
import { ownSeat, type Command } from './commands/command.ts';
import { chooseSettings } from './commands/play.ts';
import { dueAt } from './due.ts';
import { isSecret, type Guest, type TableEntry } from './entries.ts';
import { HostWatch } from './host-watch.ts';
import { listingOf, type Listing } from './listing.ts';
import type { Filing, TableServices } from './services.ts';
import { personAt, seatsHeldBy, type Situation } from './situation.ts';
import { StandingClock } from './standing-clock.ts';
import { settingsOf } from './standing.ts';
import { TableCoach } from './table-coach.ts';
import type { Table } from './table.ts';

/** A table in memory. One change at a time is stored, then applied, then told to the watchers. */
export class LiveTable {
  readonly table: Table;
  readonly coach: TableCoach;
  private readonly services: TableServices;
  private readonly audience: Audience;
  private readonly bots: BotPlayers;
  private readonly standing: StandingClock;
  private readonly hostWatch: HostWatch;
  private listing: Listing;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private closed = false;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
    this.listing = listingOf(table.situation);
    this.audience = new Audience(table, () => services.now());
    this.bots = new BotPlayers(this, services);
    this.coach = new TableCoach(this, services);
    this.standing = new StandingClock(this, services);
    this.hostWatch = new HostWatch(this, services);
    this.review();
  }

  get isBusy(): boolean {
    const parts = [this.bots, this.coach, this.standing];
    return this.audience.size + this.queued > 0 || parts.some(({ isBusy }) => isBusy);
  }

  change(command: Command): Promise<void> {
    return this.enqueue(() => this.commit(command));
  }

  /** They are stored beside the log, since everyone sees the log grow. Returns all the settings. */
  changeSettings(guest: Guest, given: Options, named?: Seat): Promise<Options> {
    return this.enqueue(async () => {
      const { table } = this;
      const seat = ownSeat(table.situation, guest, named);
      const { key, chosen } = chooseSettings(table.situation, seat, given);
      const everyones = new Map(table.situation.chosen).set(key, chosen);
      const filing = this.filingFor({ ...table.situation, chosen: everyones });
      await this.services.store.saveSettings(table.id, { ...filing, key, chosen });

      table.choose(everyones);
      this.relist(filing.listing);
      const settings = settingsOf(table.situation, personAt(table.situation, seat)!);
      this.audience.tellSettings(guest, seat, settings);
      this.review();
      return settings;
    });
  }

  /** Stores what lists show of a table that is older than those lists. */
  file(): Promise<void> {
    return this.enqueue(() => {
      const { id, situation } = this.table;
      return this.services.store.file(id, { dueAt: dueAt(situation), listing: this.listing });
    });
  }

  /** A guest's browser has reached one of that guest's prompts. */
  shown(guest: Guest, prompt: number, named?: Seat): void {
    const seats = seatsHeldBy(this.table.situation, guest.id);
    const seat = seats.find((own) => own === (named ?? own));
    if (seat) this.standing.shown(seat, prompt);
  }

  isWatchedBy(seat: Seat): boolean {
    return this.audience.isWatchedBy(seat);
  }

  present(): Seat[] {
    return this.audience.present();
  }

  /** Applies whatever another process has stored. */
  async refresh(): Promise<void> {
    await this.enqueue(() => this.catchUp());
  }

  /** Sends everything at once, and each change after it. Returns a function that stops this. */
  watch(watcher: Watcher, isLooking: boolean): () => void {
    this.audience.add(watcher, isLooking);
    this.review();
    return () => {
      this.audience.remove(watcher);
      this.review();
    };
  }

  attend(watcher: Watcher, isLooking: boolean): void {
    this.audience.attend(watcher, isLooking);
    this.review();
  }

  /** Stops the table's own moves, and waits for the changes under way. */
  async close(): Promise<void> {
    this.closed = true;
    for (const part of [this.bots, this.standing, this.hostWatch]) part.stop();
    await this.queue;
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    this.queued++;
    const done = this.queue.then(work).finally(() => this.queued--);
    this.queue = done.catch(() => {});
    return done;
  }

  private async commit(command: Command): Promise<void> {
    let stored;
    try {
      const entry = await command(this.table);
      stored = entry && (await this.store(entry));
    } catch (error) {
      // A refusal, or a taken place in the log, may only mean that we are behind.
      if (await this.catchUp()) return this.commit(command);
      throw error;
    }
    if (!stored) return;
    this.apply(stored.entry, stored.outcome);
    this.relist(stored.listing);
  }

  private async store(
    happening: TableEntry,
  ): Promise<{ entry: TableEntry; outcome: Advance; listing?: Listing }> {
    const { id, length, situation } = this.table;
    const entry = situation.lobby.clock ? { ...happening, at: this.services.now() } : happening;
    const outcome = advance(situation, entry);
    const filing = this.filingFor(outcome.situation);
    await this.services.store.append(id, length + 1, { ...filing, entry });
    return { entry, outcome, listing: filing.listing };
  }

  private filingFor(situation: Situation): Filing {
    const listing = listingOf(situation);
    const isNew = JSON.stringify(listing) !== JSON.stringify(this.listing);
    return { dueAt: dueAt(situation), ...(isNew && { listing }) };
  }

  private relist(listing: Listing | undefined): void {
    if (!listing) return;
    const before = this.listing;
    this.listing = listing;
    this.services.announce?.({ id: this.table.id, before, listing });
  }

  /** Whether there was anything to catch up on. */
  private async catchUp(): Promise<boolean> {
    const { table } = this;
    const missed = (await this.services.store.load(table.id, table.length))?.entries ?? [];
    for (const entry of missed) this.apply(entry, advance(table.situation, entry));
    if (missed.length > 0) this.listing = listingOf(table.situation);
    return missed.length > 0;
  }

  private apply(entry: TableEntry, outcome: Advance): void {
    this.table.apply(entry, outcome);
    if (isSecret(entry)) return;
    this.audience.tell(entry, outcome.events);
    this.review();
  }

  private review(): void {
    if (this.closed) return;
    for (const part of [this.bots, this.standing, this.hostWatch]) part.review();
  }
}
