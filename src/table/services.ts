// What tables need from the place that runs them.
import type { GameBox } from '../engine/game-box.ts';
import type { Seat } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { Change } from './commands.ts';
import type { Entry } from './entries.ts';

/** A write resolves only once it would survive a crash. */
export interface TableStore {
  create(id: string, game: string, first: Entry): Promise<void>;
  /** `false` if another writer has taken that place in the log. Sequences count from 1. */
  append(id: string, sequence: number, change: Change): Promise<boolean>;
  /** The entries after a sequence, or `undefined` if there is no such table. */
  load(id: string, after: number): Promise<{ game: string; entries: Entry[] } | undefined>;
  withBotsDue(): Promise<string[]>;
}

/** Plain data, so that it can go to another thread. */
export interface BotQuestion {
  readonly game: string;
  readonly bot: string;
  readonly seat: Seat;
  readonly view: unknown;
  readonly legal: readonly string[];
}

export interface TableServices {
  readonly store: TableStore;
  /** For dice and for ids, so it must be unpredictable. */
  readonly random: Random;
  findGame(id: string): GameBox;
  askBot(question: BotQuestion): Promise<string>;
  /** Hears of failures that have no caller to tell. */
  report(error: unknown): void;
}

export function answerAsBot(box: GameBox, question: BotQuestion, random: Random): string {
  const { game } = box;
  const legal = question.legal.map((text) => game.moves.parse(text));
  const view = (): unknown => question.view;
  return game.moves.format(
    box.bots[question.bot]!.choose({ seat: question.seat, legal, view, random }),
  );
}
