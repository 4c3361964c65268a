import type { Seat } from '../engine/game.ts';
import type { StandingAnswer } from '../engine/standing.ts';
import type { PlayedTable } from './bot-players.ts';
import type { Command } from './commands/command.ts';
import { move } from './commands/play.ts';
import { RETRY_MS, type TableServices } from './services.ts';
import { askedAt } from './situation.ts';
import { standingAnswer, standingAt } from './standing.ts';

export const STANDING_PAUSE_MS = 4000;

/** A browser that never says that it shows the prompt holds the pause back for this long. */
export const MAX_PLAYBACK_LAG_MS = 60_000;

/**
 * How long a node leaves an answer to another. A move that raced a change of settings may have been
 * filed as owing nothing, and then no node would lease the table.
 */
export const BACK_UP_MS = { now: 15_000, 'after-pause': MAX_PLAYBACK_LAG_MS + 20_000 };

/** An answer that the table owes. Its move is left open, since a setting may yet change it. */
interface Debt {
  readonly seat: Seat;
  readonly prompt: number;
  readonly when: StandingAnswer['when'];
  readonly isOurs: boolean;
  isWaitingForScreen: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

interface ClockedTable extends PlayedTable {
  /** Where the seat's person has the table open, if anywhere. */
  whereWatched(seat: Seat): 'here' | 'elsewhere' | undefined;
}

/**
 * Gives people's standing answers when they fall due. Others can time a pause, so its start and
 * its length depend only on the person's connection, and never on what the answer is.
 */
export class StandingClock {
  private readonly live: ClockedTable;
  private readonly services: TableServices;
  private readonly debts = new Map<Seat, Debt>();
  private stopped = false;

  constructor(live: ClockedTable, services: TableServices) {
    this.live = live;
    this.services = services;
  }

  get isBusy(): boolean {
    return this.debts.size > 0;
  }

  /** To be called after any change to the game, to a setting, or to who is watching. */
  review(): void {
    const { situation } = this.live.table;
    if (this.stopped || !standingAt(situation)) return;
    const asked = askedAt(situation);
    for (const seat of new Set([...this.debts.keys(), ...asked])) this.reviewSeat(seat);
  }

  /** This seat's own browser has the prompt on screen. */
  shown(seat: Seat, prompt: number): void {
    const debt = this.debts.get(seat);
    if (debt?.prompt === prompt) this.startPause(debt);
  }

  stop(): void {
    this.stopped = true;
    for (const seat of this.debts.keys()) this.forget(seat);
  }

  private reviewSeat(seat: Seat): void {
    const { table } = this.live;
    const when = standingAnswer(table.situation, seat)?.when;
    if (!when) return this.forget(seat);
    const where = this.live.whereWatched(seat);
    // Only the node with the person's socket hears that the prompt is on screen.
    const isOurs = this.live.hasLease || (when === 'after-pause' && where === 'here');

    const prompt = table.promptOf(seat)!.id;
    const known = this.debts.get(seat);
    const isSame = known?.prompt === prompt && known.when === when && known.isOurs === isOurs;
    const debt = isSame
      ? known
      : this.incur({
          seat,
          prompt,
          when,
          isOurs,
          isWaitingForScreen: isOurs && when === 'after-pause',
        });
    if (!where) this.startPause(debt);
  }

  private incur(debt: Debt): Debt {
    this.forget(debt.seat);
    this.debts.set(debt.seat, debt);
    if (!debt.isOurs) debt.timer = setTimeout(() => this.answer(debt), BACK_UP_MS[debt.when]);
    else if (debt.when === 'now') this.answer(debt);
    else debt.timer = setTimeout(() => this.startPause(debt), MAX_PLAYBACK_LAG_MS);
    return debt;
  }

  private forget(seat: Seat): void {
    clearTimeout(this.debts.get(seat)?.timer);
    this.debts.delete(seat);
  }

  private startPause(debt: Debt): void {
    if (!debt.isWaitingForScreen) return;
    debt.isWaitingForScreen = false;
    clearTimeout(debt.timer);
    debt.timer = setTimeout(() => this.answer(debt), this.live.table.pauseMs);
  }

  private answer(debt: Debt): void {
    const { seat, prompt } = debt;
    // The person's own move, or a new setting, may be ahead of this in the queue.
    const isOwed = (): boolean => this.debts.get(seat) === debt;
    const command: Command = (table) => {
      if (!isOwed()) return undefined;
      const { situation } = table;
      const text = situation.box.game.moves.format(standingAnswer(situation, seat)!.move);
      return move(table, { seat, prompt, move: text }, this.services.random, 'standing');
    };
    this.live.change(command).catch((error: unknown) => {
      this.services.report(error);
      if (isOwed()) debt.timer = setTimeout(() => this.answer(debt), RETRY_MS);
    });
  }
}
