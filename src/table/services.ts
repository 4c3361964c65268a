// What tables need from the place that runs them.
import type { Editions } from '../engine/editions/editions.ts';
import type { GameBox } from '../engine/game-box.ts';
import type { Options } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { BotQuestion } from './bot-question.ts';
import type { CoachQuestion, Hint } from './coach-question.ts';
import type { TableEntry } from './entries.ts';
import type { ListedTable, Listing } from './listing.ts';

/** How long a table waits before it tries a move of its own again. */
export const RETRY_MS = 2000;

/** What is stored with a change, so that the table can be found without being replayed. */
export interface Filing {
  /** When the table must next act, if it must. */
  readonly dueAt?: number | undefined;
  /** Absent if it is the same as before. */
  readonly listing?: Listing;
}

/** A write resolves only once it would survive a crash. */
export interface TableStore {
  create(id: string, game: string, first: TableEntry, listing?: Listing): Promise<void>;
  /** Fails if another writer has taken that place in the log. Sequences count from 1. */
  append(id: string, sequence: number, change: Filing & { entry: TableEntry }): Promise<void>;
  /** The entries after a sequence, or `undefined` if there is no such table. */
  load(id: string, after: number): Promise<{ game: string; entries: TableEntry[] } | undefined>;
  saveSettings(id: string, change: Filing & { key: string; chosen: Options }): Promise<void>;
  /** The standing answers that each person has chosen, by their key. */
  loadSettings(id: string): Promise<Map<string, Options>>;
  /** Stores a filing without changing the table. */
  file(id: string, filing: Filing): Promise<void>;
  /** The ids of the tables that must act by then. */
  withMovesDue(by: number): Promise<string[]>;
  /** The ids of the tables that have no listing. */
  unlisted(): Promise<string[]>;
  /** The finished or unfinished tables at which a guest has a seat, the latest change first. */
  listedFor(guest: string, isOver: boolean): Promise<ListedTable[]>;
}

export interface Relisting {
  readonly id: string;
  /** Absent for a new table. */
  readonly before?: Listing;
  readonly listing: Listing;
}

export interface TableServices {
  readonly store: TableStore;
  /** For secrets and for ids, so it must be unpredictable. */
  readonly random: Random;
  /** New tables then draw their dice straight from `random`, and have no proof. For tests. */
  readonly hasLoadedDice?: boolean;
  /** What the ids of new tables begin with. */
  readonly idPrefix?: string;
  /** How long a person has to overrule a standing answer, if not for the usual time. */
  readonly standingPauseMs?: number;
  /** How long others wait for an absent host, if not for the usual time. */
  readonly hostGraceMs?: number;
  /** In milliseconds, on a clock that stands still while no table can be played. */
  now(): number;
  findGame(id: string): GameBox;
  /** Where boxes come without their editions, as in a browser. */
  readonly loadEditions?: (game: string) => Promise<Editions>;
  askBot(question: BotQuestion): Promise<string>;
  askCoach(question: CoachQuestion): Promise<Hint>;
  /** Hears of each new listing, once it is stored. */
  announce?(relisting: Relisting): void;
  /** Hears of failures that have no caller to tell. */
  report(error: unknown): void;
}
