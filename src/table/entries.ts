// A table is its log of entries. These shapes are stored, so a change to them needs a migration.
import type { Seat, Setup } from '../engine/game.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

interface InOrder {
  /** The place in the order of play that the last game left them. Without any, it is drawn. */
  readonly turn?: number;
}

export interface Person extends InOrder {
  /** The guest whose device they use, under this person's own name. */
  readonly guest: Guest;
  /** Set for someone who shares that guest's device. */
  readonly local?: boolean;
  /** Set from when the group moves to this table until they open it. */
  readonly expected?: boolean;
  /** What they added to this table's dice, having seen the hash of its secret. */
  readonly randomness?: string;
}

export interface BotOccupant extends InOrder {
  readonly bot: string;
}

export type Occupant = Person | BotOccupant;

/** How long a person has for each decision. */
export type Clock = { readonly seconds: number } | { readonly days: number };

/** One line of an evening's tally. `key` is a person's, or `null` for all the bots together. */
export interface Score {
  readonly key: string | null;
  readonly name: string;
  readonly played: number;
  readonly won: number;
}

export interface Lobby {
  readonly setup: Setup;
  /** The host's guest id, or `null` once everyone has left. */
  readonly host: string | null;
  /** A chair becomes a seat when the order of play is drawn. */
  readonly chairs: readonly (Occupant | null)[];
  /** Whether the table gives people's standing answers. Without it, it moves for no person. */
  readonly standing?: boolean;
  /** Whether being away can cost a host the role in the lobby, or a player the seat. Not for scripts. */
  readonly hostMovesOn?: boolean;
  readonly clock?: Clock | null;
  /** Whether people may ask for hints against each other. Someone alone with bots always may. */
  readonly hints?: boolean;
  /** In a team game's rematch, the id of the guest who had each chair, and gets it if it is free. */
  readonly regulars?: readonly (string | null)[];
  /** Those who wait for a seat, first come first. */
  readonly latecomers?: readonly Guest[];
  /** The group's earlier games. */
  readonly tally?: readonly Score[];
  /** Whether the game starts by itself, once nobody is expected any more. */
  readonly startsItself?: boolean;
}

/** What led to the position that a game starts from. */
export interface Past {
  /** Entries of a record. */
  readonly moves: readonly string[];
  /** Each seat's pawn, so that the position looks as it did. */
  readonly pawns?: readonly number[];
}

/** A table's first entry. */
export interface Opening {
  readonly type: 'lobby';
  readonly lobby: Lobby;
  /** What the dice derive from. A table without one has no proof. */
  readonly secret?: string;
  readonly past?: Past;
}

/** The lobby after a change. */
export interface LobbyEntry extends Opening {
  /** The name of someone whom the host has just removed. */
  readonly removed?: string;
  /** Set if the edition is left out of the set-up, since it is the same as before. */
  readonly keepsEdition?: boolean;
}

/** Why a bot plays a person's seat. Only `resigned` is for good. */
export type Absence = 'clock' | 'left' | 'host' | 'resigned';

/** The host's leave for whoever has the key to take over a seat. */
export interface SeatOffer {
  readonly seat: Seat;
  readonly keyHash: string;
  readonly until: number;
}

/** `chance` holds the outcomes that followed at once, in the game's notation. */
type Happening =
  | LobbyEntry
  | {
      readonly type: 'start';
      /** For each seat, the index of its chair. */
      readonly order: readonly number[];
      readonly chance: readonly string[];
    }
  | {
      readonly type: 'move';
      readonly seat: Seat;
      readonly move: string;
      readonly chance: readonly string[];
      /** Absent from a person's own move. */
      readonly by?: 'bot' | 'standing';
    }
  | { readonly type: 'hint'; readonly seat: Seat; readonly prompt: number }
  | { readonly type: 'rematch'; readonly table: string; readonly game?: string }
  | { readonly type: 'away'; readonly seats: readonly Seat[]; readonly why: Absence }
  | { readonly type: 'back'; readonly seats: readonly Seat[] }
  | { readonly type: 'pause'; readonly paused: boolean }
  | { readonly type: 'abandon'; readonly guest: string; readonly agrees: boolean }
  | { readonly type: 'host'; readonly guest: string }
  | { readonly type: 'offer'; readonly offer: SeatOffer }
  | { readonly type: 'handover'; readonly seat: Seat; readonly guest: string }
  | { readonly type: 'latecomer'; readonly guest: Guest; readonly waits: boolean };

/** At a table with a clock, `at` is the time by `TableServices.now`. */
export type TableEntry = Happening & { readonly at?: number };

/** Asking for a hint shows that a seat has a choice, so nobody may notice that entry during play. */
export const isSecret = (entry: TableEntry): boolean => entry.type === 'hint';

export const personIn = (occupant: Occupant | null | undefined): Person | undefined =>
  occupant && 'guest' in occupant ? occupant : undefined;

export const guestIn = (occupant: Occupant | null | undefined): Guest | undefined =>
  personIn(occupant)?.guest;

export const botIn = (occupant: Occupant | null | undefined): string | undefined =>
  occupant && 'bot' in occupant ? occupant.bot : undefined;

/** What tells one person from another, from table to table. */
export const keyOf = ({ guest, local }: Person): string =>
  local ? `${guest.id}/${guest.name}` : guest.id;
