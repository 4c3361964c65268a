// What the server tells a guest about their tables, wherever in the app they are.
import type { Language } from '../engine/language.ts';
import type { Refusal } from './messages.ts';

/** Says that a table waits for someone who is not looking at it. */
export interface TurnNotice {
  readonly table: string;
  /** The same for one turn, by whichever ways the notice arrives. */
  readonly tag: string;
  readonly title: string;
  readonly body: string;
}

export const MY_TABLES_NAMESPACE = '/me';

export interface MyTablesMessages {
  /** The guest's list of tables is out of date. */
  changed: () => void;
  turn: (notices: Record<Language, TurnNotice>) => void;
  refused: (refusal: Refusal) => void;
}
