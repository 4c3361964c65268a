import { isSame } from '../engine/editions/same.ts';
import type { Options, Seat } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { advance, afterMove, type Advance } from './advance.ts';
import { Audience } from './audience.ts';
import { checkRoomFor, ownSeat, type Command, type Decision } from './commands/command.ts';
import { chooseSettings } from './commands/play.ts';
import { dueAt } from './due.ts';
import { isSecret, type Guest, type TableEntry } from './entries.ts';
import { Filer } from './filer.ts';
import type { Listing } from './listing.ts';
import { Queue } from './queue.ts';
import { BrokenTableError, LostRaceError, refusal } from './refusals.ts';
import type { TableServices } from './services.ts';
import { personAt, seatsAt } from './situation.ts';
import { settingsOf, standingAt } from './standing.ts';
import type { Table } from './table.ts';

/** Changes that wait at one table. So many gather only in a flood, or while the store is silent. */
export const MAX_WAITING = 500;

/** Keeps a table in step with the store. One change at a time is stored, then applied, then told. */
export abstract class StoredTable {
  readonly table: Table;
  /** Among several nodes, the one that stored the last change has it, until another leases the table. */
  hasLease: boolean;
  /** Set while the store may hold changes that this table has not heard of. */
  isInDoubt = false;
  protected readonly services: TableServices;
  protected readonly audience: Audience;
  protected readonly queue = new Queue();
  private readonly filer: Filer;
  /** Changes are numbered as they come. The log was read after those up to `readAfter` had. */
  private arrivals = 0;
  private readAfter = 0;
  private nextRefresh: Promise<void> | undefined;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
    this.hasLease = !services.peers;
    this.audience = new Audience(table, services);
    this.filer = new Filer(table, services);
  }

  get listing(): Listing {
    return this.filer.listing;
  }

  change(command: Command): Promise<void> {
    return this.admit((arrival) => this.commit(command, arrival));
  }

  /** They are stored beside the log, since everyone sees the log grow. Returns all the settings. */
  changeSettings(guest: Guest, given: Options, named?: Seat): Promise<Options> {
    const attempt = (arrival: number): Promise<Options> =>
      this.saveSettings(guest, given, named).catch(async (error: unknown) => {
        if (await this.wasBehind(arrival, error)) return attempt(arrival);
        throw error;
      });
    return this.admit(attempt);
  }

  /** Stores what lists show of a table that is older than those lists. */
  file(): Promise<void> {
    return this.queue.add(() => {
      const { id, situation } = this.table;
      return this.services.store.file(id, { dueAt: dueAt(situation), listing: this.listing });
    });
  }

  /** Applies whatever another process has stored. Those who wait for this share one read. */
  refresh(): Promise<void> {
    const read = async (): Promise<void> => {
      this.nextRefresh = undefined;
      await this.catchUp();
      await this.readSettings();
    };
    return this.queue.isBusy ? (this.nextRefresh ??= this.queue.add(read)) : this.queue.add(read);
  }

  catchUpTo(length: number): Promise<void> {
    return this.queue.add(async () => {
      if (this.table.length < length) await this.catchUp();
    });
  }

  /** Follows every change. */
  protected abstract review(): void;

  protected orDoubt<Value>(reading: Promise<Value>): Promise<Value> {
    reading.catch(() => (this.isInDoubt = true));
    return reading;
  }

  private admit<Result>(work: (arrival: number) => Promise<Result>): Promise<Result> {
    if (this.queue.waiting >= MAX_WAITING) return Promise.reject(refusal('table-busy'));
    const arrival = ++this.arrivals;
    return this.queue.add(() => work(arrival));
  }

  private async commit(command: Command, arrival: number): Promise<void> {
    const { table, services } = this;
    let outcome, change;
    try {
      if (table.situation.lobby.clock) await services.setClock?.();
      const decided = command(table);
      const decision = decided instanceof Promise ? await decided : decided;
      // What looks done already may have been undone by another process.
      if (!decision) {
        return (await this.wasBehind(arrival)) ? await this.commit(command, arrival) : undefined;
      }
      const [entry, advanced] = this.workOut(decision);
      [outcome, change] = [advanced, this.filer.changeFor(entry, advanced.situation)];
      const start = performance.now();
      await services.store.append(table.id, table.length + 1, change);
      services.onStored?.(table.situation.box.game.id, entry, performance.now() - start);
    } catch (error) {
      if (!outcome || !change || !(await this.hasLanded(change.entry, error))) {
        if (await this.wasBehind(arrival, error)) return this.commit(command, arrival);
        throw error;
      }
    }
    this.apply(change.entry, outcome);
    this.filer.announce(change.listing);
    this.hasLease = true;
    this.review();
  }

  private workOut(decision: NonNullable<Decision>): [TableEntry, Advance] {
    const { situation } = this.table;
    const timed = <Entry extends TableEntry>(entry: Entry): Entry =>
      situation.lobby.clock ? { ...entry, at: this.services.now() } : entry;
    if ('entry' in decision) {
      const entry = timed(decision.entry);
      return [entry, afterMove(situation, entry, decision)];
    }
    checkRoomFor(this.table, decision);
    const entry = timed(decision);
    return [entry, advance(situation, entry)];
  }

  /** A write may fail only in that its answer is lost, and deciding again would then do it twice. */
  private async hasLanded(entry: TableEntry, error: unknown): Promise<boolean> {
    if (error instanceof LostRaceError) return false;
    this.isInDoubt = true;
    const stored = await this.services.store.load(this.table.id, this.table.length);
    return JSON.stringify(stored?.entries[0]) === JSON.stringify(entry);
  }

  /** A refusal, or a taken place in the log, may only mean that another process has been first. */
  private async wasBehind(arrival: number, error?: unknown): Promise<boolean> {
    if (error !== undefined && !(error instanceof InputError)) this.isInDoubt = true;
    // A flood of refusals shares one read, and so holds up no move.
    else if (arrival <= this.readAfter) return false;
    return this.catchUp();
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
    const { arrivals } = this;
    const missed = (await this.orDoubt(services.store.load(table.id, table.length)))?.entries;
    if (!missed) throw refusal('no-such-table');
    this.readAfter = arrivals;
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

  private apply(entry: TableEntry, outcome: Advance): void {
    this.table.apply(entry, outcome);
    if (!isSecret(entry)) this.audience.tell(entry, outcome);
  }
}
