import type { Seat } from '../engine/game.ts';
import { runningClocks } from './clocks.ts';
import { callTime } from './commands/attendance.ts';
import type { Command } from './commands/command.ts';
import { move } from './commands/play.ts';
import { botToMove } from './due.ts';
import { RETRY_MS, type TableServices } from './services.ts';
import { askedAt } from './situation.ts';
import type { Table } from './table.ts';

/** After this many failures in a row, the fault is not one that passes in a moment. */
const QUICK_TRIES = 15;
const SLOW_RETRY_MS = 30_000;

export interface PlayedTable {
  readonly table: Table;
  /** Whether it is this process that makes the table's own moves. */
  readonly hasLease: boolean;
  change(command: Command): Promise<void>;
}

/**
 * Plays a table's bots, and brings one in when a clock runs out. They move at once, and each
 * browser plays their moves back at its own pace.
 */
export class BotPlayers {
  private readonly live: PlayedTable;
  private readonly services: TableServices;
  private readonly thinking = new Set<Seat>();
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private stopped = false;

  constructor(live: PlayedTable, services: TableServices) {
    this.live = live;
    this.services = services;
  }

  /** A running clock does not count: the store knows when to wake the table. */
  get isBusy(): boolean {
    return this.thinking.size > 0;
  }

  /** To be called after any change to the table. */
  review(): void {
    if (this.stopped) return;
    if (!this.live.hasLease) return this.setAlarm(Infinity);
    const { situation } = this.live.table;
    const now = this.services.now();
    for (const seat of askedAt(situation)) {
      const bot = botToMove(situation, seat, now);
      if (bot && !this.thinking.has(seat)) this.think(seat, bot);
    }

    if (!situation.lobby.clock) return;
    const deadlines = runningClocks(situation).filter(([seat]) => !this.thinking.has(seat));
    this.setAlarm(Math.min(...deadlines.map(([, deadline]) => deadline)) - now);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.alarm);
  }

  private setAlarm(ms: number): void {
    clearTimeout(this.alarm);
    if (ms === Infinity) return;
    this.alarm = setTimeout(
      () => {
        const calling = this.live.change((table) => callTime(table.situation, this.services.now()));
        this.after(calling, () => this.review());
      },
      Math.max(0, ms),
    );
  }

  private think(seat: Seat, bot: string): void {
    this.thinking.add(seat);
    this.after(this.play(seat, bot), () => {
      this.thinking.delete(seat);
      this.review();
    });
  }

  private after(work: Promise<void>, carryOn: () => void): void {
    work.then(
      () => {
        this.failures = 0;
        carryOn();
      },
      (error: unknown) => {
        if (this.stopped) return;
        this.services.report(error);
        setTimeout(carryOn, ++this.failures < QUICK_TRIES ? RETRY_MS : SLOW_RETRY_MS);
      },
    );
  }

  private async play(seat: Seat, bot: string): Promise<void> {
    const { live, services } = this;
    const { box, match } = live.table.situation;
    const { id: prompt, legal } = live.table.promptOf(seat)!;
    const view = match!.view(seat);
    const answer = await services.askBot({ game: box.game.id, bot, seat, view, legal });
    if (this.stopped) return;
    await live.change((table) => {
      // The seat's person may have come back meanwhile, or the table may have given up.
      const isWanted = botToMove(table.situation, seat, services.now());
      if (!isWanted || table.promptOf(seat)!.id !== prompt) return undefined;
      return move(table, { seat, prompt, move: answer }, services.random, 'bot');
    });
  }
}
