import type { GameTypes, Seat } from './game.ts';
import type { Random } from './random.ts';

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
