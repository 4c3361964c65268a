// The contract between the lesson page and a game's guided first game.
import type { ComponentType } from 'react';
import type { GameBox } from '../engine/game-box.ts';
import type { GameTypes, Setup } from '../engine/game.ts';
import type { Phrase } from '../engine/language.ts';

/** The learner's seat in every lesson. */
export const LEARNER = 1;

/** A position to begin from, or to jump ahead to. */
export interface Opening<T extends GameTypes = GameTypes> {
  /** Played from the set-up without being shown, in a record's notation. */
  readonly entries: readonly string[];
  /** Puts the pieces where a longer game would have left them. */
  arrange?(state: T['state']): void;
  /** What has just happened, where the entries' own events would tell another story. */
  readonly events?: readonly T['event'][];
}

/** A move that the learner may make. */
export interface Choice {
  readonly move: string;
  /**
   * Selectors for the controls that make it, in the order they are touched. One that is
   * `aria-pressed` counts as done. With none, the move is allowed but not suggested.
   */
  readonly touch: readonly string[];
  /** The dice and the others' moves, up to the next step, in a record's notation. */
  readonly then?: readonly string[];
  /** A later step's id, unless it is the very next. */
  readonly next?: string;
}

export interface LessonStep<T extends GameTypes = GameTypes> {
  /**
   * Its texts are under this key in the catalogue: `say` explains and `do` asks. It may also have
   * a `nudge` for any other move, and a `meanwhile` for the others' moves that lead up to it.
   */
  readonly id: string;
  readonly from?: Opening<T>;
  /** A selector for what it talks about. */
  readonly look?: string;
  /** With none, it has a button to go on. The last step has none, and ends the lesson. */
  readonly choices?: readonly Choice[];
  /** Where that button leads, unless to the very next step. */
  readonly next?: string;
  /** Set if it teaches nothing new, so that a control which makes two moves may pass through it. */
  readonly isRoutine?: boolean;
}

export interface Lesson<T extends GameTypes = GameTypes> {
  readonly setup: Setup<T['options']>;
  /** The first has a `from`. */
  readonly steps: readonly LessonStep<T>[];
  readonly catalogue: GameBox['catalogue'];
  /** What fills the texts' gaps. Its phrases are from the game's own catalogue. */
  readonly values?: Readonly<Record<string, Phrase | number>>;
  /** The coach's portrait. */
  readonly Guide: ComponentType;
  /** The opponents at the real table that follows. */
  readonly bots: readonly string[];
}
