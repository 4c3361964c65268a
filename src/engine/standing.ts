// Answers that a person gives ahead of time, for the table to apply even while their phone sleeps.
import type { GameTypes, OptionChoices, Options, Seat } from './game.ts';

export interface StandingQuestion<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly legal: readonly T['move'][];
  readonly view: T['view'];
  /** Every setting, with defaults for those that the person has not chosen. */
  readonly settings: Options;
  /** Whether all the other players are bots, who neither mind a wait nor read anything into one. */
  readonly isAlone: boolean;
}

export interface StandingAnswer<T extends GameTypes = GameTypes> {
  readonly move: T['move'];
  /**
   * During a pause the person may give another answer. Others can tell a pause from no pause, so
   * which it is must never depend on a secret.
   */
  readonly when: 'now' | 'after-pause';
}

export interface StandingAnswers<T extends GameTypes = GameTypes> {
  readonly settings: OptionChoices<Options>;
  /** Other defaults, for where a question out of turn would cost a handover or a day. */
  readonly whenHardToReach?: Options;
  /** `undefined` leaves the question to the person, for as long as they take. */
  answer(question: StandingQuestion<T>): StandingAnswer<T> | undefined;
}
