import type { GameTypes, Seat } from './game.ts';
import type { Random } from './random.ts';

/** The only bot that has learnt from games, all of them in the original edition. */
export const TRAINED_BOT = 'expert';

/** All that a bot is told. It never gets the state, so it can't see a secret. */
export interface Decision<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly legal: readonly T['move'][];
  /** The seat's view. It is built on request, since some decisions don't need it. */
  view(): T['view'];
  readonly random: Random;
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** Returns one of `decision.legal`: that very value, not a copy. */
  choose(decision: Decision<T>): T['move'];
}
