// What a table and its players tell each other, over HTTP and the socket alike.
import type { Edition } from '../engine/editions/editions.ts';
import type { Options, Seat } from '../engine/game.ts';
import type { Absence, Clock } from './entries.ts';
import type { Ending } from './situation.ts';

export type BySeat<Value> = Readonly<Record<Seat, Value>>;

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

export interface HintRequest {
  readonly seat: Seat;
  readonly prompt: number;
}

export interface MoveRequest extends HintRequest {
  readonly move: string;
}

export interface SeatView {
  /** A person's name, or a bot's id. */
  readonly name: string;
  readonly bot: boolean;
  readonly host: boolean;
  /** True for every seat on the viewer's device. */
  readonly you: boolean;
  /** Which colour and shape, from 0. Team-mates share one. It stays from the lobby into the game. */
  readonly pawn: number;
  /** In a team game, from 1. Like a seat's number, it changes when the order of play is drawn. */
  readonly team?: number;
  /** Set for someone who shares another player's device. */
  readonly local?: boolean;
  /** Set in a lobby for someone from the last game who has not come yet. */
  readonly expected?: boolean;
  /** Why a bot plays this person's seat, while it does. */
  readonly absence?: Absence;
  /** Once the game is over, how many moves a bot made for this person, if any. */
  readonly botMoves?: number;
  /** Once the game is over, how many hints this person had, if any. */
  readonly hints?: number;
}

export const NOTICE_TYPES = [
  'removed',
  'new-host',
  'latecomer',
  'clock',
  'left',
  'handed-to-bot',
  'back',
  'resigned',
  'paused',
  'resumed',
  'abandon',
  'play-on',
  'seat-offered',
  'seat-claimed',
] as const;

/** Something that has happened at the table, and not in the game. */
export interface Notice {
  readonly type: (typeof NOTICE_TYPES)[number];
  /** Whom it is about. */
  readonly name: string;
  /** Who was host at the time. */
  readonly host: string;
  readonly version: number;
}

export interface TallyLine {
  /** Empty on the line that all the bots share. */
  readonly name: string;
  readonly bot: boolean;
  readonly you: boolean;
  readonly played: number;
  readonly won: number;
}

/** Who is at a table and what they have settled, apart from the game. */
export interface Company {
  /** `null` for a free seat. */
  readonly seats: readonly (SeatView | null)[];
  /** Those who wait for a seat in this game or the next. */
  readonly latecomers: readonly { readonly name: string; readonly you: boolean }[];
  /** In a lobby that follows a game, whose turn it is to start. */
  readonly starter: Seat | null;
  /** Whether the game starts once everyone who is expected has come. */
  readonly startsItself: boolean;
  readonly clock: Clock | null;
  /** The host's setting. Someone who is alone with bots gets hints without it. */
  readonly hints: boolean;
  readonly paused: boolean;
  /** The seats that want to abandon the game. */
  readonly abandoning: readonly Seat[];
  /** The latest ones, oldest first. */
  readonly notices: readonly Notice[];
  /** The group's games so far, this one included once it is over. */
  readonly tally: readonly TallyLine[];
  /** The table at which these players meet next, once someone has asked, and its game. */
  readonly rematch: string | null;
  readonly nextGame: string | null;
}

/** Where a game stands, for one viewer. */
export interface Position {
  readonly version: number;
  readonly over: boolean;
  readonly winners: readonly Seat[];
  readonly ending?: Ending;
  readonly waitingFor: readonly Seat[];
  /** At a table with a clock, the time that each person who is asked has left, playback included. */
  readonly msLeft?: BySeat<number>;
  /** `null` in the lobby. A viewer with several seats gets the spectator's. */
  readonly view: unknown;
  /** The view of each seat on a shared device, in a game with secrets. */
  readonly views?: BySeat<unknown>;
  readonly prompts: readonly Prompt[];
}

/** All the viewer's own settings, if they have a seat at a table that gives standing answers. */
export interface OwnSettings {
  readonly standing?: Options;
  /** In its place on a shared device. */
  readonly standingBySeat?: BySeat<Options>;
}

/** What a table publishes of its dice before play. */
export interface DiceSeal {
  /** Of its secret, which the record reveals. */
  readonly hash: string;
  /** The seats that have added randomness. */
  readonly added: readonly Seat[];
}

export interface Snapshot extends Company, OwnSettings, Position {
  readonly id: string;
  readonly game: string;
  readonly options: Options;
  /** Whole. Absent for the original. */
  readonly edition?: Edition;
  readonly started: boolean;
  /** Absent at a table that has no dice proof. */
  readonly dice?: DiceSeal;
  /** In a game that starts from a position, how many entries of a record led there. */
  readonly past?: number;
  /** Each seat's pawn, a free seat's too, if that position gave them. */
  readonly pawns?: readonly number[];
  /** The seats whose people are looking at the table. */
  readonly present: readonly Seat[];
}

/** One change to a running game, with all that followed from it. */
export interface Step extends Position {
  /** Who moved, or `null` for a change that is no move, such as a resignation. */
  readonly seat: Seat | null;
  readonly isByBot?: boolean;
  readonly events: readonly unknown[];
  /** It comes with `views`. */
  readonly eventsBySeat?: BySeat<readonly unknown[]>;
}

/**
 * A step of a game that hides nothing, for a watcher who has the rules and can work out the rest.
 * It is the same for everyone.
 */
export interface Moved extends Pick<Step, 'version' | 'isByBot' | 'msLeft'> {
  /** A record's entries: the move, and the chance that followed it. */
  readonly moves: readonly string[];
  /** The id of the one prompt that is open after them. */
  readonly prompt: number;
}

export interface Refusal {
  readonly error: { readonly code: string; readonly message: string };
}

/** A `Moved` here takes the place of the message that the others get. */
export type MoveAnswer = { readonly version: number } | Moved | Refusal;

export interface ServerMessages {
  /** Everything, with the events so far: on connecting, and whenever the lobby changes. */
  table: (
    snapshot: Snapshot,
    history: readonly unknown[],
    historyBySeat: BySeat<readonly unknown[]> | null,
  ) => void;
  step: (step: Step) => void;
  /** In place of most steps, for a socket that was opened with `hasRules`. */
  moved: (moved: Moved) => void;
  /** It comes just before the step that changes it. */
  company: (company: Company) => void;
  presence: (present: readonly Seat[]) => void;
  /** An own seat's settings have changed, and with them perhaps the hints on the prompts. */
  standing: (settings: Options, prompts: readonly Prompt[], seat: Seat) => void;
  /** The table can't be watched. The socket closes next. */
  refused: (refusal: Refusal) => void;
}

export interface ClientMessages {
  move: (request: MoveRequest, answer: (result: MoveAnswer) => void) => void;
  /** Playback has reached the sender's prompt with this id, so its pause can begin. */
  shown: (prompt: number, seat: Seat) => void;
  /** Whether anyone is looking at the sender's screen. */
  looking: (isLooking: boolean) => void;
}
