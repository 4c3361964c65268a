import type { GameTypes, Viewer } from './game.ts';
import type { Phrase } from './language.ts';

/** A way to count chance outcomes, so that they can be held against the odds. */
export interface LuckChart<T extends GameTypes = GameTypes> {
  /** Its words are `luck.ID.title` and `luck.ID.axis`. */
  readonly id: string;
  readonly bars: readonly (string | Phrase)[];
  /** Set if the bars add up to a figure worth telling, such as the number of busts. */
  readonly hasTotal?: boolean;
  /** How to count the outcome that is due, unless this chart leaves it out. */
  count(state: T['state']): Counting<T['outcome']> | undefined;
}

export interface Counting<Outcome> {
  /** Whose luck it is, or `null` for everyone's. */
  readonly seat: Viewer;
  /** The index of each bar that this outcome adds one to. It may name a bar more than once. */
  barsFor(outcome: Outcome): readonly number[];
}

export const DIE_BARS = ['1', '2', '3', '4', '5', '6'];
