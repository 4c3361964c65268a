import type { Seat } from '../../engine/game.ts';

export type Options = { readonly goal: number };

export interface State {
  readonly goal: number;
  /** How much is in each jar. */
  jars: number[];
  /** For each seat, how many jars it has filled. */
  scores: number[];
  seat: Seat;
  /** `null` until it is rolled. */
  die: number | null;
  turn: number;
}

/** Jars count from 1. */
export type Move = { readonly jar: number };

export type Event =
  | { readonly type: 'roll'; readonly seat: Seat; readonly die: number }
  | { readonly type: 'pour' | 'fill' | 'spill'; readonly seat: Seat; readonly jar: number };

export interface Brim {
  options: Options;
  state: State;
  move: Move;
  outcome: number;
  event: Event;
  /** Nothing is secret, so a view is a copy of the state. */
  view: State;
}
