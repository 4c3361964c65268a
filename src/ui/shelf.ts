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
  load(): Promise<BoardModule>;
  /** Its editors, for the workshop. */
  loadBench(): Promise<Bench>;
  /** Its guided first game. */
  loadLesson(): Promise<Lesson>;
  /** Its part of the sandbox, if it has one. */
  loadSandbox?(): Promise<Sandbox>;
}
