import type { Seat } from '../engine/game.ts';
import type { Watcher } from './audience.ts';
import { BotPlayers } from './bot-players.ts';
import type { Guest } from './entries.ts';
import { HostWatch } from './host-watch.ts';
import type { TableServices } from './services.ts';
import { seatsHeldBy } from './situation.ts';
import { StandingClock } from './standing-clock.ts';
import { StoredTable } from './stored-table.ts';
import { TableCoach } from './table-coach.ts';
import type { Table } from './table.ts';

/** A table in memory, with those who watch it and the parts that act by themselves. */
export class LiveTable extends StoredTable {
  readonly coach: TableCoach;
  private readonly bots: BotPlayers;
  private readonly standing: StandingClock;
  private readonly hostWatch: HostWatch;
  private closed = false;

  constructor(table: Table, services: TableServices) {
    super(table, services);
    this.bots = new BotPlayers(this, services);
    this.coach = new TableCoach(this, services);
    this.standing = new StandingClock(this, services);
    this.hostWatch = new HostWatch(this, this.audience, services);
    this.review();
  }

  /** Whether a move of the table's own is on its way. */
  get isActing(): boolean {
    return this.bots.isBusy || this.standing.isBusy;
  }

  get isBusy(): boolean {
    return this.audience.size > 0 || this.queue.isBusy || this.isActing || this.coach.isBusy;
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

  protected review(): void {
    if (this.closed) return;
    this.bots.review();
    this.standing.review();
    this.hostWatch.review();
  }
}
