// What tables need from the place that runs them.
import type { Editions } from '../engine/editions/editions.ts';
import type { GameBox } from '../engine/game-box.ts';
import type { Options } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { BotQuestion } from './bot-question.ts';
import type { CoachQuestion, Hint } from './coach-question.ts';
import type { Guest, TableEntry } from './entries.ts';
import type { ListedTable, Listing } from './listing.ts';

/** How long a table waits before it tries a move of its own again. */
export const RETRY_MS = 2000;

/** What is stored with a change, so that the table can be found without being replayed. */
export interface Filing {
  /** When the table must next act, if it must. */
  readonly dueAt?: number | undefined;
  /** Set if `dueAt` need not be stored again. */
  readonly isDueAsBefore?: boolean;
  /** Absent if it is the same as before. */
  readonly listing?: Listing;
}

/** A write resolves only once it would survive a crash. */
export interface TableStore {
  create(id: string, game: string, first: TableEntry, listing?: Listing): Promise<void>;
  /** Fails, best with a `LostRaceError`, if another writer has taken that place in the log. Sequences count from 1. */
  append(id: string, sequence: number, change: Filing & { entry: TableEntry }): Promise<void>;
  /** The entries after a sequence, or `undefined` if there is no such table. */
  load(id: string, after: number): Promise<{ game: string; entries: TableEntry[] } | undefined>;
  /** It may fail if the log has grown past `length`, for which the filing was made. */
  saveSettings(
    id: string,
    change: Filing & { key: string; chosen: Options; length: number },
  ): Promise<void>;
  /** The standing answers that each person has chosen, by their key. */
  loadSettings(id: string): Promise<Map<string, Options>>;
  /** Stores a filing without changing the table. */
  file(id: string, filing: Filing): Promise<void>;
  /** The ids of the tables that must act by then. A store that nodes share leases them. */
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
  /** Set if another process stored it, and has announced it there. */
  readonly isRelayed?: boolean;
}

/** For each guest who watches a table, by id, whether they are looking. */
export type Attendance = ReadonlyMap<string, boolean>;

/** The other nodes, through which the same tables are played and watched. */
export interface Peers {
  tellAttendance(table: string, here: Attendance): void;
  attendanceAt(table: string): Promise<Attendance>;
}

export interface TableServices {
  readonly store: TableStore;
  readonly peers?: Peers | undefined;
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
  readonly now: () => number;
  /** Awaited before a table with a clock changes, where `now` may have fallen behind other nodes'. */
  readonly setClock?: () => Promise<void> | undefined;
  findGame(id: string): GameBox;
  /** Where boxes come without their editions, as in a browser. */
  readonly loadEditions?: (game: string) => Promise<Editions>;
  askBot(question: BotQuestion): Promise<string>;
  askCoach(question: CoachQuestion): Promise<Hint>;
  /** Throws if this guest may not open a table of this game, a rematch included. */
  readonly checkOpening?: (game: string, guest: Guest) => Promise<void>;
  /** Hears of each entry that this process stores after a table's first, and how long that took. */
  readonly onStored?: (game: string, entry: TableEntry, ms: number) => void;
  /** Hears of each new listing, once it is stored. */
  announce?(relisting: Relisting): void;
  /** Hears of failures that have no caller to tell. */
  report(error: unknown): void;
}
