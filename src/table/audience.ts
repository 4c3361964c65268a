import type { Options, Seat } from '../engine/game.ts';
import type { Guest, TableEntry } from './entries.ts';
import type { ServerMessages } from './messages.ts';
import { isOver, personAt, seatsAt, seatsHeldBy } from './situation.ts';
import type { Table } from './table.ts';
import { companyFor } from './views/company.ts';
import { historyFor, promptsFor, stepFor } from './views/position.ts';
import { snapshotFor } from './views/snapshot.ts';

export interface Watcher extends Omit<ServerMessages, 'refused'> {
  readonly guest: Guest | undefined;
}

/** Those who watch a table. It tells each what they may know, and knows who is present. */
export class Audience {
  private readonly table: Table;
  private readonly now: () => number;
  /** For each watcher, whether someone is looking at it. */
  private readonly watchers = new Map<Watcher, boolean>();

  constructor(table: Table, now: () => number) {
    this.table = table;
    this.now = now;
  }

  get size(): number {
    return this.watchers.size;
  }

  /** The seats whose people are looking at the table. */
  present(): Seat[] {
    const { situation } = this.table;
    const looking = new Set<string | undefined>();
    for (const [{ guest }, isLooking] of this.watchers)
      if (isLooking && guest) looking.add(guest.id);
    return seatsAt(situation).filter((seat) => looking.has(personAt(situation, seat)?.guest.id));
  }

  isWatchedBy(seat: Seat): boolean {
    const id = personAt(this.table.situation, seat)?.guest.id;
    return [...this.watchers.keys()].some(({ guest }) => guest && guest.id === id);
  }

  add(watcher: Watcher, isLooking: boolean): void {
    this.changePresence(() => this.watchers.set(watcher, isLooking), watcher);
    this.sendEverything(watcher);
  }

  attend(watcher: Watcher, isLooking: boolean): void {
    if (this.watchers.has(watcher))
      this.changePresence(() => this.watchers.set(watcher, isLooking));
  }

  remove(watcher: Watcher): void {
    this.changePresence(() => this.watchers.delete(watcher));
  }

  /** Tells everyone of an entry that the table has just applied. */
  tell(entry: TableEntry, events: readonly unknown[]): void {
    const { table } = this;
    const { situation } = table;
    const isNewCompany = entry.type !== 'move' || isOver(situation);
    for (const watcher of this.watchers.keys()) {
      // A handover changes who may see what, and the lobby has no steps.
      if (!situation.match || entry.type === 'start' || entry.type === 'handover') {
        this.sendEverything(watcher);
        continue;
      }
      if (isNewCompany) watcher.company(companyFor(table, watcher.guest));
      watcher.step(stepFor(table, watcher.guest, this.now(), entry, events));
    }
  }

  /** Nobody but the guest hears of a change to their settings. */
  tellSettings(guest: Guest, seat: Seat, settings: Options): void {
    const { table } = this;
    const seats = seatsHeldBy(table.situation, guest.id);
    for (const watcher of this.watchers.keys()) {
      if (watcher.guest?.id !== guest.id) continue;
      watcher.standing(settings, promptsFor(table, seats), seat);
    }
  }

  private changePresence(change: () => void, newcomer?: Watcher): void {
    const before = this.present().join();
    change();
    const present = this.present();
    if (present.join() === before) return;
    for (const watcher of this.watchers.keys()) if (watcher !== newcomer) watcher.presence(present);
  }

  private sendEverything(watcher: Watcher): void {
    const { table } = this;
    const snapshot = snapshotFor(table, watcher.guest, this.now(), this.present());
    const { events, eventsBySeat } = historyFor(table, watcher.guest);
    watcher.table(snapshot, events, eventsBySeat ?? null);
  }
}
