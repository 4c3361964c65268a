import type { Seat } from '../engine/game.ts';
import type { PlayedTable } from './bot-players.ts';
import type { Hint } from './coach-question.ts';
import { takeHint } from './commands/hint.ts';
import type { Guest } from './entries.ts';
import type { HintRequest } from './messages.ts';
import type { TableServices } from './services.ts';

interface Thought {
  readonly prompt: number;
  readonly hint: Promise<Hint>;
}

/** Gives a table's hints. It thinks outside the table's queue, so that play goes on meanwhile. */
export class TableCoach {
  private readonly live: PlayedTable;
  private readonly services: TableServices;
  /** Each seat's latest. */
  private readonly thoughts = new Map<Seat, Thought>();
  private waiting = 0;

  constructor(live: PlayedTable, services: TableServices) {
    this.live = live;
    this.services = services;
  }

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** The hint is stored between thinking and telling, so one that fails or comes too late is free. */
  async give(guest: Guest, request: HintRequest): Promise<Hint> {
    const { live } = this;
    this.waiting++;
    try {
      let thinking!: Promise<Hint>;
      await live.change((table) => {
        takeHint(table, guest, request);
        thinking = this.think(request);
        return undefined;
      });
      const hint = await thinking;
      await live.change((table) => takeHint(table, guest, request));
      return hint;
    } finally {
      this.waiting--;
    }
  }

  private think({ seat, prompt }: HintRequest): Promise<Hint> {
    const known = this.thoughts.get(seat);
    if (known?.prompt === prompt) return known.hint;
    const { table } = this.live;
    const { box, lobby } = table.situation;
    const { match, index } = table.momentOf(seat);
    const { legal } = table.promptOf(seat)!;
    const view = match.view(seat);
    const question = { game: box.game.id, setup: lobby.setup, seat, view, legal, index };
    const thought = { prompt, hint: this.services.askCoach(question) };
    this.thoughts.set(seat, thought);
    thought.hint.catch(() => this.thoughts.get(seat) === thought && this.thoughts.delete(seat));
    return thought.hint;
  }
}
