// What people say at a table, as the server and the browser both know it.
import type { Refusal } from '../messages.ts';

/** In Unicode code points. */
export const MAX_TEXT_LENGTH = 300;

/** How many messages a reader is sent, and how many are kept of each channel. */
export const HISTORY_LENGTH = 200;

export const CHANNELS = ['table', 'team', 'spectators'] as const;
export type Channel = (typeof CHANNELS)[number];

export const REACTIONS = ['cheer', 'laugh', 'gasp', 'doubt', 'cry', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** The sayings of every game, by when they are offered. Their keys begin with `general.`. */
export const GENERAL_SAYINGS = {
  lobby: ['hello', 'ready', 'oneMoment', 'goodLuck'],
  playing: ['wellPlayed', 'thanks', 'oneMoment'],
  over: ['goodGame', 'again', 'thanks'],
} as const;

/** This gap in a saying takes a seat. Any other takes a number from its list in the catalogue. */
export const PLAYER_GAP = 'player';

/** A sentence that each reader sees in their own language. */
export interface Saying {
  readonly key: string;
  readonly values?: Readonly<Record<string, number>>;
}

/** Exactly one of these. */
export interface Content {
  readonly text?: string;
  readonly saying?: Saying;
  readonly reaction?: Reaction;
}

export interface TalkRequest extends Content {
  /** Without it, the first one that the sender may write in. */
  readonly channel?: Channel;
  /** Who is speaking, on a shared device. */
  readonly seat?: number;
}

export interface Speaker {
  /** The same for one guest at every table, and for all who share their device. */
  readonly id: string;
  readonly name: string;
}

export interface Message extends Content {
  /** It is random, since a counter would show that others have written unseen. */
  readonly id: string;
  readonly at: number;
  readonly channel: Channel;
  readonly speaker: Speaker;
  /** `null` for someone who is watching. */
  readonly pawn: number | null;
}

/** A table's talk, for one reader. */
export interface Conversation {
  /** The reader's own id as a speaker, if they are a guest. */
  readonly you: string | null;
  /** Where the reader may write. */
  readonly channels: readonly Channel[];
  /** Those whom the host has muted. */
  readonly muted: readonly Speaker[];
  /** Oldest first. */
  readonly messages: readonly Message[];
}

export interface TalkMessages {
  /** Everything: on connecting, and whenever the seats, the stage or the mutes change. */
  conversation: (conversation: Conversation) => void;
  message: (message: Message) => void;
  refused: (refusal: Refusal) => void;
}
