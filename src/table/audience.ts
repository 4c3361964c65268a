import type { Options, Seat } from '../engine/game.ts';
import type { Advance } from './advance.ts';
import type { Guest, TableEntry } from './entries.ts';
import type { Moved, MoveRequest, ServerMessages } from './messages.ts';
import type { Attendance, TableServices } from './services.ts';
import { isOver, personAt, seatsAt, seatsHeldBy } from './situation.ts';
import type { Table } from './table.ts';
import { companyFor } from './views/company.ts';
import { historyFor, movedAt, promptsFor, stepFor } from './views/position.ts';
import { snapshotFor } from './views/snapshot.ts';

export interface Watcher extends Omit<ServerMessages, 'refused' | 'moved'> {
  readonly guest: Guest | undefined;
  /** Without the rules, it gets every step whole. */
  readonly hasRules?: boolean;
  /** `own` is the move, if it was for one of the guest's seats. */
  moved?(moved: Moved, own: MoveRequest | undefined): void;
}

const NOBODY: Attendance = new Map();

/** Those who watch a table. It tells each what they may know, and knows who is present. */
export class Audience {
  private readonly table: Table;
  private readonly services: TableServices;
  /** For each watcher, whether someone is looking at it. */
  private readonly watchers = new Map<Watcher, boolean>();
  private here = NOBODY;
  /** Those who watch through other nodes. */
  private elsewhere = NOBODY;

  constructor(table: Table, services: TableServices) {
    this.table = table;
    this.services = services;
  }

  get size(): number {
    return this.watchers.size;
  }

  /** The seats whose people are looking at the table. */
  present(): Seat[] {
    const { situation } = this.table;
    return seatsAt(situation).filter((seat) => this.isLooking(personAt(situation, seat)?.guest.id));
  }

  isLooking(guest: string | null | undefined): boolean {
    return Boolean(guest && (this.here.get(guest) || this.elsewhere.get(guest)));
  }

  whereWatched(seat: Seat): 'here' | 'elsewhere' | undefined {
    const id = personAt(this.table.situation, seat)?.guest.id ?? '';
    if (this.here.has(id)) return 'here';
    return this.elsewhere.has(id) ? 'elsewhere' : undefined;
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

  setElsewhere(attendance: Attendance): void {
    this.changePresence(() => (this.elsewhere = attendance));
  }

  /** Tells everyone of an entry that the table has just applied. */
  tell(entry: TableEntry, { moves, events }: Advance): void {
    const { table, services } = this;
    const { situation } = table;
    const moved = movedAt(table, services.now, entry, moves);
    for (const watcher of this.watchers.keys()) {
      if (moved && watcher.hasRules) {
        watcher.moved?.(moved, this.ownMove(watcher, entry));
      } else if (!situation.match || entry.type === 'start' || entry.type === 'handover') {
        // A handover changes who may see what, and the lobby has no steps.
        this.sendEverything(watcher);
      } else {
        const isNewCompany = entry.type !== 'move' || isOver(situation);
        if (isNewCompany) watcher.company(companyFor(table, watcher.guest));
        watcher.step(stepFor(table, watcher.guest, services.now(), entry, events));
      }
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

  private ownMove({ guest }: Watcher, entry: TableEntry): MoveRequest | undefined {
    if (entry.type !== 'move' || !guest) return undefined;
    const { seat, move } = entry;
    const isOwn = personAt(this.table.situation, seat)?.guest.id === guest.id;
    return isOwn ? { seat, prompt: this.table.nextPromptOf(seat) - 1, move } : undefined;
  }

  private attendance(): Attendance {
    const here = new Map<string, boolean>();
    for (const [{ guest }, isLooking] of this.watchers) {
      if (guest && !here.get(guest.id)) here.set(guest.id, isLooking);
    }
    return here;
  }

  private changePresence(change: () => void, newcomer?: Watcher): void {
    const before = this.present().join();
    change();
    this.here = this.attendance();
    this.services.peers?.tellAttendance(this.table.id, this.here);
    const present = this.present();
    if (present.join() === before) return;
    for (const watcher of this.watchers.keys()) if (watcher !== newcomer) watcher.presence(present);
  }

  private sendEverything(watcher: Watcher): void {
    const { table } = this;
    const snapshot = snapshotFor(table, watcher.guest, this.services.now(), this.present());
    const { events, eventsBySeat } = historyFor(table, watcher.guest);
    watcher.table(snapshot, events, eventsBySeat ?? null);
  }
}
