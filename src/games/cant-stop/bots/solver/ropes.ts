// What lies above the mover's cones. It stays the same for a whole turn.
import { claimedBy, hasRivalCone } from '../../climbing.ts';
import { COLUMNS, emptyColumns, heightOf } from '../../columns.ts';
import type { Column, State } from '../../types.ts';
import {
  highOf,
  lowOf,
  middleOf,
  positionOf,
  RUNGS,
  type Position,
  type Rung,
} from './position.ts';

export class Ropes {
  /** The number of rungs, counting 0. */
  readonly rungs: number = 1;
  /** By rung. */
  readonly columns = new Uint8Array(RUNGS);
  readonly spaces = new Uint8Array(RUNGS);
  /** By column: its lowest rung and its highest, or 0 if it is claimed. */
  readonly feet = Uint8Array.from(emptyColumns());
  readonly tops = Uint8Array.from(emptyColumns());
  /** How many more columns the mover must claim. */
  readonly needed: number;
  private readonly steps = new Uint8Array(RUNGS);
  private readonly isTop = new Uint8Array(RUNGS);
  private readonly isBlocked = new Uint8Array(RUNGS);

  constructor(state: State) {
    const { options, owners, banked, seat } = state;
    this.needed = options.columnsToWin - claimedBy(state, seat).length;
    for (const column of COLUMNS.filter((open) => owners[open] === 0)) {
      this.feet[column] = this.rungs;
      for (let space = banked[seat - 1]![column]! + 1; space <= heightOf(state, column); space++) {
        const isShared = hasRivalCone(state, column, space);
        if (isShared && options.variant === 'jump') continue;
        this.columns[this.rungs] = column;
        this.spaces[this.rungs] = space;
        this.steps[this.rungs] = this.rungs - this.feet[column] + 1;
        this.isBlocked[this.rungs++] = Number(isShared && options.variant === 'forced');
      }
      this.tops[column] = this.rungs - 1;
      this.isTop[this.rungs - 1] = 1;
    }
  }

  /** `runners` has a space for each column, or 0. */
  locate(runners: readonly number[]): Position {
    const rungs = COLUMNS.filter((column) => runners[column]! > 0).map((column) =>
      this.spaces.indexOf(runners[column]!, this.feet[column]),
    );
    return positionOf(rungs.at(-3) ?? 0, rungs.at(-2) ?? 0, rungs.at(-1) ?? 0);
  }

  /** One step up a column. If there is none to take, the position stays the same. */
  climb(position: Position, column: Column): Position {
    const foot = this.feet[column]!;
    if (foot === 0) return position;
    const { columns } = this;
    const low = lowOf(position);
    const middle = middleOf(position);
    const high = highOf(position);
    if (columns[high] === column) return positionOf(low, middle, this.above(high));
    if (columns[middle] === column) return positionOf(low, this.above(middle), high);
    if (columns[low] === column) return positionOf(this.above(low), middle, high);
    if (low > 0) return position;
    if (foot > high) return positionOf(middle, high, foot);
    return foot > middle ? positionOf(middle, foot, high) : positionOf(foot, middle, high);
  }

  /** The runners' columns, ascending, with 0 for a free runner. */
  columnsOf(position: Position): [Column, Column, Column] {
    const { columns } = this;
    return [columns[lowOf(position)]!, columns[middleOf(position)]!, columns[highOf(position)]!];
  }

  /** The steps that the runners have taken in all. */
  stepsTo(position: Position): number {
    const { steps } = this;
    return steps[lowOf(position)]! + steps[middleOf(position)]! + steps[highOf(position)]!;
  }

  /** How many runners stand at the top. */
  summits(low: Rung, middle: Rung, high: Rung): number {
    return this.isTop[low]! + this.isTop[middle]! + this.isTop[high]!;
  }

  mayStop(low: Rung, middle: Rung, high: Rung): boolean {
    return high > 0 && this.isBlocked[low]! + this.isBlocked[middle]! + this.isBlocked[high]! === 0;
  }

  /** The next rung up, or the same one at the top. */
  above(rung: Rung): Rung {
    return rung + 1 - this.isTop[rung]!;
  }
}
