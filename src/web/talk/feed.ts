import { useSyncExternalStore } from 'react';
import {
  HISTORY_LENGTH,
  type Channel,
  type Conversation,
  type Message,
  type TalkMessages,
  type TalkRequest,
} from '../../table/talk/messages.ts';
import { api } from '../api.ts';
import { signIn } from '../guest.ts';
import { keepSocket, type KeptSocket } from '../socket.ts';

const BUBBLE_MS = 4000;
const READING_MS_A_CHARACTER = 40;
const MAX_READING_MS = 4000;
/** The lobby's top bar gives way to the game's, and the feed should outlast that. */
const LINGER_MS = 2000;

/** What has been typed and not sent, and for whom. It outlasts the panel. */
export interface Draft {
  readonly text: string;
  readonly channel?: Channel;
  /** If the game starts in mid-sentence, the rest must not go to the board's keys. */
  readonly isBeingTyped?: boolean;
}

export interface FeedState extends Conversation {
  /** Those that arrived in the last few seconds. */
  readonly fresh: readonly Message[];
  readonly draft: Draft;
}

const SILENCE: FeedState = {
  you: null,
  channels: [],
  muted: [],
  messages: [],
  fresh: [],
  draft: { text: '' },
};

const feeds = new Map<string, Feed>();

/** A table's talk, kept up to date for as long as anything shows it. */
export class Feed {
  private readonly table: string;
  private readonly isPublic: boolean;
  private readonly listeners = new Set<() => void>();
  private state = SILENCE;
  private line: KeptSocket<TalkMessages, object> | undefined;

  constructor(table: string, isPublic: boolean) {
    this.table = table;
    this.isPublic = isPublic;
  }

  getState = (): FeedState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    this.line ??= this.connect();
    return () => {
      this.listeners.delete(listener);
      setTimeout(() => this.closeIfUnused(), LINGER_MS);
    };
  };

  /** A socket is known by the cookie that it was opened with, so a new guest needs this. */
  reconnect(): void {
    this.line?.reconnect();
  }

  edit(change: Partial<Draft>): void {
    this.update({ draft: { ...this.state.draft, ...change } });
  }

  async send(request: TalkRequest): Promise<void> {
    if (request.seat === undefined) await signIn();
    const message = await api<Message>('POST', `/tables/${this.table}/talk`, request);
    if (message.speaker.id !== this.state.you) this.reconnect();
    this.hear(message);
  }

  async mute(speaker: string, muted: boolean): Promise<void> {
    await api('PUT', `/tables/${this.table}/talk/mute`, { speaker, muted });
  }

  private connect(): KeptSocket<TalkMessages, object> {
    const { table, isPublic } = this;
    const line = keepSocket<TalkMessages, object>('/talk', () => ({ table, isPublic }));
    line.socket
      .on('conversation', (conversation) => this.update(conversation))
      .on('message', (message) => this.hear(message));
    return line;
  }

  private closeIfUnused(): void {
    if (this.listeners.size > 0) return;
    this.line?.close();
    this.line = undefined;
    this.state = SILENCE;
  }

  private hear(message: Message): void {
    const { messages, fresh } = this.state;
    if (messages.some(({ id }) => id === message.id)) return;
    this.update({
      messages: [...messages, message].slice(-HISTORY_LENGTH),
      fresh: [...fresh, message],
    });
    const readingMs = (message.text?.length ?? 0) * READING_MS_A_CHARACTER;
    setTimeout(
      () => this.update({ fresh: this.state.fresh.filter((other) => other !== message) }),
      BUBBLE_MS + Math.min(readingMs, MAX_READING_MS),
    );
  }

  private update(change: Partial<FeedState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

/** A public feed has only the table's channel, whoever's browser it is in. */
export function useFeed(table: string, isPublic: boolean): [Feed, FeedState] {
  const key = `${table} ${isPublic}`;
  if (!feeds.has(key)) feeds.set(key, new Feed(table, isPublic));
  const feed = feeds.get(key)!;
  return [feed, useSyncExternalStore(feed.subscribe, feed.getState)];
}
