// What a table and its players tell each other, over HTTP and the socket alike.
import type { Options, Seat } from '../engine/game.ts';

export interface Prompt {
  readonly seat: Seat;
  /** Counts this seat's decisions alone, so that simultaneous moves never collide. */
  readonly id: number;
  readonly legal: readonly string[];
}

export interface MoveRequest {
  readonly seat: Seat;
  readonly prompt: number;
  readonly move: string;
}

export interface SeatView {
  /** A guest's name, or a bot's id. */
  readonly name: string;
  readonly bot: boolean;
  readonly host: boolean;
  readonly you: boolean;
  /** Which colour and shape, from 0. Team-mates share one. It stays from the lobby into the game. */
  readonly pawn: number;
  /** In a team game, from 1. Like a seat's number, it changes when the order of play is drawn. */
  readonly team?: number;
}

/** Where a game stands, for one viewer. */
export interface Position {
  readonly version: number;
  readonly over: boolean;
  readonly winners: readonly Seat[];
  readonly waitingFor: readonly Seat[];
  /** `null` in the lobby. */
  readonly view: unknown;
  readonly prompts: readonly Prompt[];
}

export interface Snapshot extends Position {
  readonly id: string;
  readonly game: string;
  readonly options: Options;
  readonly started: boolean;
  /** `null` for a free seat. */
  readonly seats: readonly (SeatView | null)[];
  /** The table at which these players meet next, once someone has asked. */
  readonly rematch: string | null;
}

/** One move, with all that followed from it. */
export interface Step extends Position {
  readonly seat: Seat;
  readonly events: readonly unknown[];
}

export interface Refusal {
  readonly error: { readonly code: string; readonly message: string };
}

export type MoveAnswer = { readonly version: number } | Refusal;

export interface ServerMessages {
  /** Everything, with the events so far: on connecting, and whenever the lobby changes. */
  table: (snapshot: Snapshot, history: readonly unknown[]) => void;
  step: (step: Step) => void;
  rematch: (table: string) => void;
  /** The table can't be watched. The socket closes next. */
  refused: (refusal: Refusal) => void;
}

export interface ClientMessages {
  move: (request: MoveRequest, answer: (result: MoveAnswer) => void) => void;
}
