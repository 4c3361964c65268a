// The worth of every position of a turn to the mover, by expectimax over the worth of stopping.
import type { Net } from '../../../../bots/net.ts';
import { editionOf } from '../../edition/original.ts';
import type { Move, State } from '../../types.ts';
import { StopValues } from '../value/stop-values.ts';
import { highOf, lowOf, middleOf, RUNGS, slotOf, slotsFor, type Position } from './position.ts';
import { rollCasesFor } from './roll-cases.ts';
import { Ropes } from './ropes.ts';
import { tableThreeRunners, type Turn } from './three-runners.ts';

const UNKNOWN = -1;

/**
 * A runner seldom stays free for this many more steps, so a line in which it does is cut off with
 * a stop. With `SMALL_BOARD` spaces left or fewer, nothing is cut.
 */
const REACH = 8;
const SMALL_BOARD = 40;

export class TurnSolver {
  private readonly stopValues: StopValues;
  /** It grows to fit the largest board that it has met. */
  private worths = new Float64Array();
  private turn!: Turn;
  private turnKey = '';
  /** The slots with a free runner. Their worth depends on the horizon, so it is not kept. */
  private readonly loose: number[] = [];
  private horizon = 0;

  constructor(net: Net) {
    this.stopValues = new StopValues(net);
  }

  /** Only what the moves can lead to is solved, so a turn's first roll saves most of the work. */
  worthOfEach(state: State, moves: readonly Move[]): number[] {
    const position = this.enter(state);
    const { ropes } = this.turn;
    this.horizon = ropes.rungs > SMALL_BOARD ? ropes.stepsTo(position) + REACH : RUNGS;
    for (const slot of this.loose.splice(0)) this.worths[slot] = UNKNOWN;

    return moves.map((move) => {
      if (move.type === 'roll') return this.roll(position);
      if (move.type === 'stop') return this.stop(position);
      const next = move.columns.reduce((from, column) => ropes.climb(from, column), position);
      return this.worths[this.solve(next)]!;
    });
  }

  /** The table is kept for as long as the questions are about the same turn. */
  private enter(state: State): Position {
    const heights = Object.values(editionOf(state).heights);
    const key = `${state.options.variant} ${heights.join()} ${state.seat} ${state.banked.join()}`;
    if (key !== this.turnKey) {
      const ropes = new Ropes(state);
      const slots = slotsFor(ropes.rungs);
      if (this.worths.length < slots) this.worths = new Float64Array(slots);
      const { stopValues, worths } = this;
      stopValues.prepare(state, ropes);
      worths.fill(UNKNOWN, 0, slots);
      this.turn = { ropes, stopValues, worths, bust: stopValues.at(0, 0, 0) };
      this.turnKey = key;
    }
    return this.turn.ropes.locate(state.runners);
  }

  /** Returns the slot that has the position's worth. */
  private solve(position: Position): number {
    const slot = slotOf(position);
    if (this.worths[slot] === UNKNOWN) {
      if (lowOf(position) > 0) tableThreeRunners(this.turn, this.turn.ropes.columnsOf(position));
      else this.solveLoose(position, slot);
    }
    return slot;
  }

  private solveLoose(position: Position, slot: number): void {
    const stop = this.stop(position);
    const isFar = stop > 0 && this.turn.ropes.stepsTo(position) > this.horizon;
    this.worths[slot] = isFar || stop === 1 ? stop : Math.max(stop, this.roll(position));
    this.loose.push(slot);
  }

  /** A stop that the rules forbid is worth nothing. */
  private stop(position: Position): number {
    const low = lowOf(position);
    const middle = middleOf(position);
    const high = highOf(position);
    return this.turn.ropes.mayStop(low, middle, high) ? this.stopValues.at(low, middle, high) : 0;
  }

  private roll(position: Position): number {
    const { ropes, worths, bust } = this.turn;
    const { offers, cases } = rollCasesFor(ropes.columnsOf(position));
    const offered: number[] = [];
    for (const offer of offers) {
      const next = ropes.climb(ropes.climb(position, offer[0]), offer[1]);
      offered.push(next === position ? bust : worths[this.solve(next)]!);
    }

    let mean = 0;
    for (const { chance, offers: places } of cases) {
      let best = bust;
      for (let at = 0; at < places.length; at++) {
        if (offered[places[at]!]! > best) best = offered[places[at]!]!;
      }
      mean += chance * best;
    }
    return mean;
  }
}
