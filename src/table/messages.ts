// What a table and its players tell each other, over HTTP and the socket alike.
import type { Options, Seat } from '../engine/game.ts';

/** When the table will answer a prompt, if its person has not. */
export type StandingHint =
  { readonly when: 'now' } | { readonly when: 'after-pause'; readonly ms: number };

export interface Prompt {
  readonly seat: Seat;
  /** Counts this seat's decisions alone, so that simultaneous moves never collide. */
  readonly id: number;
  readonly legal: readonly string[];
  readonly standing?: StandingHint;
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
  /** All the viewer's own settings, if they have a seat at a table that gives standing answers. */
  readonly standing?: Options;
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
  /** The viewer's settings have changed, and with them perhaps the hints on their prompts. */
  standing: (settings: Options, prompts: readonly Prompt[]) => void;
  /** The table can't be watched. The socket closes next. */
  refused: (refusal: Refusal) => void;
}

export interface ClientMessages {
  move: (request: MoveRequest, answer: (result: MoveAnswer) => void) => void;
  /** Playback has reached the sender's prompt with this id, so its pause can begin. */
  shown: (prompt: number) => void;
}
