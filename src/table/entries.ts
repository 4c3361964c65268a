// A table is its log of entries. These shapes are stored, so a change to them needs a migration.
import type { Seat, Setup } from '../engine/game.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

export type Occupant = { readonly guest: Guest } | { readonly bot: string };

export interface Lobby {
  readonly setup: Setup;
  /** The host's guest id, or `null` once everyone has left. */
  readonly host: string | null;
  /** A chair becomes a seat when the order of play is drawn. */
  readonly chairs: readonly (Occupant | null)[];
  /** Whether the table gives people's standing answers. Without it, it moves for no person. */
  readonly standing?: boolean;
  /** In a team game's rematch, the id of the guest who had each chair, and gets it if it is free. */
  readonly regulars?: readonly (string | null)[];
}

/** `chance` holds the outcomes that followed at once, in the game's notation. */
export type TableEntry =
  | { readonly type: 'lobby'; readonly lobby: Lobby }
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
    }
  | { readonly type: 'rematch'; readonly table: string };

export const guestIn = (occupant: Occupant | null | undefined): Guest | undefined =>
  occupant && 'guest' in occupant ? occupant.guest : undefined;

export const botIn = (occupant: Occupant | null | undefined): string | undefined =>
  occupant && 'bot' in occupant ? occupant.bot : undefined;
