import type { EventEmitter } from 'node:events';

/** What nodes tell each other. A hint only says where to look, and carries nothing of a game. */
export interface HintKinds {
  log: [table: string, sequence: number];
  settings: [table: string];
  presence: [table: string];
  said: [table: string, remark: string];
  /** Who reads what has changed, or who is muted. */
  talk: [table: string];
  list: [guest: string];
  turn: [table: string, guest: string];
  time: [uptime: number];
}

export type Hint = { [Kind in keyof HintKinds]: [Kind, ...HintKinds[Kind]] }[keyof HintKinds];

export interface Hints {
  /** `missed` comes after a lost connection, when any hint may have gone unheard. */
  readonly heard: EventEmitter<HintKinds & { missed: [] }>;
  /** Starts hearing, and goes on trying after a failure. */
  listen(report: (error: unknown) => void): Promise<void>;
  /** For a hint that goes with no write. It is lost if the database is. */
  send(hint: Hint): void;
}
