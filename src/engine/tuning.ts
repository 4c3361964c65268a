// What a game tells the tuner about the numbers that it may turn.
import type { Edition } from './editions/editions.ts';

/** One number of an edition, as a ladder of sensible values. Step 0 is the value that it has. */
export interface Knob {
  readonly lowest: number;
  readonly highest: number;
  /** How much of a character's feel goes with changing it. Most have 1. */
  readonly weight: number;
}

/** A step for each of a character's knobs. */
export type Steps = readonly number[];

export interface Contender {
  readonly id: string;
  /** Those that are dealt to the same seats. Only within a pool must they be equally strong. */
  readonly pool: string;
  readonly knobs: readonly Knob[];
  /** Whether its numbers make sense together. */
  allows(steps: Steps): boolean;
}

/** The characters that one table can deal, and the editions that their knobs make. */
export interface Tunable {
  readonly contenders: readonly Contender[];
  /** Takes steps for each contender, in order. */
  readonly editionWith: (steps: readonly Steps[]) => Edition;
}
