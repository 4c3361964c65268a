import type { Seat } from '../../engine/game.ts';
import type { WithEdition } from './edition/types.ts';

/** 2 to 12. */
export type Column = number;

/** Four dice, ascending. */
export type Dice = readonly [number, number, number, number];

export type Options = {
  readonly columnsToWin: 3 | 4 | 5;
  readonly variant: 'standard' | 'jump' | 'forced';
};

/** `columns` lists the steps really taken, ascending. */
export type Take = { readonly type: 'take'; readonly columns: readonly Column[] };
export type Move = { readonly type: 'roll' } | { readonly type: 'stop' } | Take;

/**
 * `start`: a turn's first roll is due. `rolling`: the dice are in the air. `take`: a pairing is to
 * be chosen. `press`: roll again, or stop.
 */
export type Phase = 'start' | 'rolling' | 'take' | 'press' | 'over';

/** Spaces count from 1 at the bottom. The arrays are indexed by column, with 0 for "none". */
export interface State extends WithEdition {
  readonly options: Options;
  /** One array for each seat. */
  readonly banked: number[][];
  readonly runners: number[];
  /** The seat that has claimed each column. */
  readonly owners: Seat[];
  freeRunners: number;
  /** Whose turn it is, and in the end the winner. */
  seat: Seat;
  phase: Phase;
  /** The last roll. It stays after a bust, so that it can be shown. */
  dice: Dice | null;
  turn: number;
}

export type ByColumn = Readonly<Record<Column, number>>;

export interface View extends WithEdition {
  readonly options: Options;
  readonly banked: readonly ByColumn[];
  readonly runners: ByColumn;
  /** Column to seat. */
  readonly claimed: ByColumn;
  readonly seat: Seat;
  readonly phase: Phase;
  readonly dice: Dice | null;
  readonly turn: number;
}

export type Event =
  | { readonly type: 'roll'; readonly seat: Seat; readonly dice: Dice }
  | {
      readonly type: 'climb';
      readonly seat: Seat;
      readonly column: Column;
      readonly to: number;
    }
  /** `spaces` is the turn's progress: lost in a bust, kept on stopping. */
  | { readonly type: 'bust' | 'stop'; readonly seat: Seat; readonly spaces: number }
  | { readonly type: 'claim'; readonly seat: Seat; readonly column: Column }
  | { readonly type: 'win'; readonly seat: Seat; readonly turns: number };

export interface CantStop {
  options: Options;
  state: State;
  move: Move;
  outcome: Dice;
  event: Event;
  view: View;
}
