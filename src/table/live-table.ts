import { isSame } from '../engine/editions/same.ts';
import type { Options, Seat } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { advance, afterMove, type Advance } from './advance.ts';
import { Audience, type Watcher } from './audience.ts';
import { BotPlayers } from './bot-players.ts';
import { checkRoomFor, ownSeat, type Command } from './commands/command.ts';
import { chooseSettings } from './commands/play.ts';
import { dueAt } from './due.ts';
import { isSecret, type Guest, type TableEntry } from './entries.ts';
import { Filer } from './filer.ts';
import { HostWatch } from './host-watch.ts';
import type { Listing } from './listing.ts';
import { Queue } from './queue.ts';
import { BrokenTableError, refusal } from './refusals.ts';
import type { TableServices } from './services.ts';
import { personAt, seatsAt, seatsHeldBy } from './situation.ts';
import { StandingClock } from './standing-clock.ts';
import { settingsOf, standingAt } from './standing.ts';
import { TableCoach } from './table-coach.ts';
import type { Table } from './table.ts';

/** A table in memory. One change at a time is stored, then applied, then told to the watchers. */
export class LiveTable {
  readonly table: Table;
  readonly coach: TableCoach;
  /** Among several nodes, the one that stored the last change has it, until another leases the table. */
  hasLease: boolean;
  /** Set while the store may hold changes that this table has not heard of. */
  isInDoubt = false;
  private readonly services: TableServices;
  private readonly audience: Audience;
  private readonly filer: Filer;
  private readonly bots: BotPlayers;
  private readonly standing: StandingClock;
  private readonly hostWatch: HostWatch;
  private readonly queue = new Queue();
  private closed = false;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
    this.hasLease = !services.peers;
    this.audience = new Audience(table, services);
    this.filer = new Filer(table, services);
    this.bots = new BotPlayers(this, services);
    this.coach = new TableCoach(this, services);
    this.standing = new StandingClock(this, services);
    this.hostWatch = new HostWatch(this, this.audience, services);
    this.review();
  }

  get listing(): Listing {
    return this.filer.listing;
  }

  /** Whether a move of the table's own is on its way. */
  get isActing(): boolean {
    return this.bots.isBusy || this.standing.isBusy;
  }

  get isBusy(): boolean {
    return this.audience.size > 0 || this.queue.isBusy || this.isActing || this.coach.isBusy;
  }

  change(command: Command): Promise<void> {
    return this.queue.add(() => this.commit(command));
  }

  /** They are stored beside the log, since everyone sees the log grow. Returns all the settings. */
  changeSettings(guest: Guest, given: Options, named?: Seat): Promise<Options> {
    const attempt = (): Promise<Options> =>
      this.saveSettings(guest, given, named).catch((error: unknown) => this.retry(error, attempt));
    return this.queue.add(attempt);
  }

  /** Stores what lists show of a table that is older than those lists. */
  file(): Promise<void> {
    return this.queue.add(() => {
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

  whereWatched(seat: Seat): 'here' | 'elsewhere' | undefined {
    return this.audience.whereWatched(seat);
  }

  present(): Seat[] {
    return this.audience.present();
  }

  /** Applies whatever another process has stored. */
  refresh(): Promise<void> {
    return this.queue.add(async () => {
      await this.catchUp();
      await this.readSettings();
    });
  }

  catchUpTo(length: number): Promise<void> {
    return this.queue.add(async () => void (this.table.length < length && (await this.catchUp())));
  }

  readAttendance(): Promise<void> {
    const { peers } = this.services;
    return this.queue.add(async () => {
      if (!peers) return;
      this.audience.setElsewhere(await this.orDoubt(peers.attendanceAt(this.table.id)));
      this.review();
    });
  }

  /** Makes the moves that are due, from here on. */
  async takeLease(): Promise<void> {
    await this.refresh();
    this.hasLease = true;
    this.review();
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
    await this.queue.add(async () => {});
  }

  private async commit(command: Command): Promise<void> {
    const { table, services } = this;
    let entry, outcome, change;
    try {
      const decided = command(table);
      const decision = decided instanceof Promise ? await decided : decided;
      // What looks done already may have been undone by another process.
      if (!decision) return (await this.catchUp()) ? await this.commit(command) : undefined;
      const { situation } = table;
      if ('entry' in decision) {
        entry = this.timed(decision.entry);
        outcome = afterMove(situation, entry, decision);
      } else {
        checkRoomFor(table, decision);
        entry = this.timed(decision);
        outcome = advance(situation, entry);
      }
      change = this.filer.changeFor(entry, outcome.situation);
      const start = performance.now();
      await services.store.append(table.id, table.length + 1, change);
      services.onStored?.(situation.box.game.id, entry, performance.now() - start);
    } catch (error) {
      return this.retry(error, () => this.commit(command));
    }
    this.apply(entry, outcome);
    this.filer.announce(change.listing);
    this.hasLease = true;
    this.review();
  }

  private timed<Entry extends TableEntry>(entry: Entry): Entry {
    return this.table.situation.lobby.clock ? { ...entry, at: this.services.now() } : entry;
  }

  /** A refusal, or a taken place in the log, may only mean that we are behind. */
  private async retry<Result>(error: unknown, attempt: () => Promise<Result>): Promise<Result> {
    // A write whose answer was lost may still land.
    if (!(error instanceof InputError)) this.isInDoubt = true;
    if (await this.catchUp()) return attempt();
    throw error;
  }

  private async saveSettings(guest: Guest, given: Options, named?: Seat): Promise<Options> {
    const { id, length, situation } = this.table;
    const seat = ownSeat(situation, guest, named);
    const { key, chosen } = chooseSettings(situation, seat, given);
    const everyones = new Map(situation.chosen).set(key, chosen);
    const filing = this.filer.filingFor({ ...situation, chosen: everyones });
    await this.services.store.saveSettings(id, { ...filing, key, chosen, length });

    this.table.choose(everyones);
    this.filer.announce(filing.listing);
    const settings = settingsOf(this.table.situation, personAt(situation, seat)!);
    this.audience.tellSettings(guest, seat, settings);
    this.hasLease = true;
    this.review();
    return settings;
  }

  private async readSettings(): Promise<void> {
    const { table } = this;
    const before = table.situation;
    if (!standingAt(before)) return;
    const stored = await this.orDoubt(this.services.store.loadSettings(table.id));
    if (isSame(Object.fromEntries(stored), Object.fromEntries(before.chosen))) return;
    table.choose(stored);
    for (const seat of seatsAt(before)) {
      const person = personAt(before, seat);
      const settings = person && settingsOf(table.situation, person);
      if (settings && !isSame(settings, settingsOf(before, person))) {
        this.audience.tellSettings(person.guest, seat, settings);
      }
    }
    this.filer.catchUp();
    this.review();
  }

  /** Whether there was anything to catch up on. */
  private async catchUp(): Promise<boolean> {
    const { table, services } = this;
    const missed = (await this.orDoubt(services.store.load(table.id, table.length)))?.entries;
    if (!missed) throw refusal('no-such-table');
    if (missed.length === 0) return false;
    try {
      for (const entry of missed) this.apply(entry, advance(table.situation, entry));
    } catch (cause) {
      throw new BrokenTableError(table.id, cause);
    }
    this.filer.catchUp();
    this.hasLease = !services.peers;
    this.review();
    return true;
  }

  private orDoubt<Value>(reading: Promise<Value>): Promise<Value> {
    reading.catch(() => (this.isInDoubt = true));
    return reading;
  }

  private apply(entry: TableEntry, outcome: Advance): void {
    this.table.apply(entry, outcome);
    if (!isSecret(entry)) this.audience.tell(entry, outcome);
  }

  private review(): void {
    if (this.closed) return;
    this.bots.review();
    this.standing.review();
    this.hostWatch.review();
  }
}
