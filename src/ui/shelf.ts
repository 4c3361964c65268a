import type { ComponentType } from 'react';
import type { GameBox } from '../engine/game-box.ts';
import type { BoardModule } from './board.ts';
import type { Lesson } from './lesson.ts';
import type { Sandbox } from './sandbox.ts';
import type { Bench } from './workshop/bench.ts';

/** What the home page knows of a game before it is opened. */
export interface ShelfItem {
  readonly id: string;
  readonly Cover: ComponentType;
  /** A few of its pieces, to lie beside the box. */
  readonly Pieces: ComponentType;
  readonly boxColour: string;
  readonly catalogue: GameBox['catalogue'];
  /** The opponents at the table that a tap on the box opens. */
  readonly quickBots: readonly string[];
  /** The size of a new lobby. */
  readonly usualPlayers: number;
  /** Set if its box has `coaching`. */
  readonly hasCoach?: boolean;
  /** Set if its box has `luck`. */
  readonly hasLuck?: boolean;
  /** Set if it is in `games/print-sets.ts`. */
  readonly hasPrintSet?: boolean;
  load(): Promise<BoardModule>;
  /** Its editors, if it is in the workshop. That takes editions and a lab. */
  loadBench?(): Promise<Bench>;
  /** Its guided first game, if it has one. */
  loadLesson?(): Promise<Lesson>;
  /** Its part of the sandbox, if it has one. */
  loadSandbox?(): Promise<Sandbox>;
}
