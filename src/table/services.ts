// What tables need from the place that runs them.
import type { GameBox } from '../engine/game-box.ts';
import type { Options } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { BotQuestion } from './bot-question.ts';
import type { Change, SettingsChange } from './commands.ts';
import type { TableEntry } from './entries.ts';

/** How long a table waits before it tries a move of its own again. */
export const RETRY_MS = 2000;

/** A write resolves only once it would survive a crash. */
export interface TableStore {
  create(id: string, game: string, first: TableEntry): Promise<void>;
  /** Fails if another writer has taken that place in the log. Sequences count from 1. */
  append(id: string, sequence: number, change: Change): Promise<void>;
  /** The entries after a sequence, or `undefined` if there is no such table. */
  load(id: string, after: number): Promise<{ game: string; entries: TableEntry[] } | undefined>;
  saveSettings(id: string, change: SettingsChange): Promise<void>;
  /** The standing answers that each guest has chosen, by their id. */
  loadSettings(id: string): Promise<Map<string, Options>>;
  withMovesDue(): Promise<string[]>;
}

export interface TableServices {
  readonly store: TableStore;
  /** For dice and for ids, so it must be unpredictable. */
  readonly random: Random;
  /** How long a person has to overrule a standing answer, if not for the usual time. */
  readonly standingPauseMs?: number;
  findGame(id: string): GameBox;
  askBot(question: BotQuestion): Promise<string>;
  /** Hears of failures that have no caller to tell. */
  report(error: unknown): void;
}
