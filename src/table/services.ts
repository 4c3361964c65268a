// What tables need from the place that runs them.
import type { GameBox } from '../engine/game-box.ts';
import type { Random } from '../engine/random.ts';
import type { BotQuestion } from './bot-question.ts';
import type { Change } from './commands.ts';
import type { TableEntry } from './entries.ts';

/** A write resolves only once it would survive a crash. */
export interface TableStore {
  create(id: string, game: string, first: TableEntry): Promise<void>;
  /** Fails if another writer has taken that place in the log. Sequences count from 1. */
  append(id: string, sequence: number, change: Change): Promise<void>;
  /** The entries after a sequence, or `undefined` if there is no such table. */
  load(id: string, after: number): Promise<{ game: string; entries: TableEntry[] } | undefined>;
  withBotsDue(): Promise<string[]>;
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
