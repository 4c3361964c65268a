import type { Decision } from './bot.ts';
import type { GameTypes, Seat, Setup } from './game.ts';
import type { Catalogue, Language, Phrase } from './language.ts';
import type { Random } from './random.ts';

/** A verdict on one decision. Each list has an item for each legal move, in their order. */
export interface Appraisal {
  /** The chance that the seat's side wins after the move. */
  readonly chances: readonly number[];
  /** Where the best play is a mix, each move's share of it, and 0 for a move that has no part. */
  readonly mix?: readonly number[];
  /** A gap in `chances` up to this may be the noise of sampling, so it is no mistake. */
  readonly doubt?: number;
}

/** Judges a game. Like a bot it gets only views, so it judges by what could be known. */
export interface Coach<T extends GameTypes = GameTypes> {
  /** Set where the chances are rougher than usual, or mean something else: it says how. */
  readonly caveat?: Phrase;
  /**
   * From a spectator's view of any position before the end, each seat's chance to be among the
   * winners. Teammates have the same.
   */
  chances(view: T['view'], random: Random): number[];
  /** Only for decisions with more than one legal move. */
  appraise(decision: Decision<T>): Appraisal;
  /** A move in a few words, such as "Climb 6 and 8". `names` has one name for each seat. */
  name(view: T['view'], seat: Seat, move: T['move'], names: readonly string[]): Phrase;
  /** Why the advice is right, such as "92% safe, and little to lose". It follows the move's name. */
  reason(decision: Decision<T>, advice: Advised<T>, names: readonly string[]): Phrase;
}

export interface Advised<T extends GameTypes = GameTypes> extends Appraisal {
  /** The best move, or the largest part of the mix. */
  readonly move: T['move'];
}

/** A coach comes with weights and words of its own, which load only when it is needed. */
export interface Coaching<T extends GameTypes = GameTypes> {
  load(setup: Setup<T['options']>): Promise<Coach<T>>;
  /** It has every key of the coach's phrases that the game's own catalogue lacks. */
  catalogue(language: Language): Promise<Catalogue>;
}
