// The net's worth of stopping, for each position of one turn. The net has one hidden layer, whose
// sums are those of the turn's start plus a change for each runner, so no position needs a whole run.
import { sigmoid } from '../../../../bots/mixing.ts';
import { Features, type Net } from '../../../../bots/net.ts';
import { heightOf, RUNNERS } from '../../columns.ts';
import type { Column, State } from '../../types.ts';
import { RUNGS, type Rung } from '../solver/position.ts';
import type { Ropes } from '../solver/ropes.ts';
import { addClaim, addColumn, conesIn, featuresOf } from './features.ts';

export class StopValues {
  private readonly net: Net;
  /**
   * For each number of new claims and each rung: the rung's change plus a third of the start's
   * sums, so that three rows add up to a position's. Plain arrays are the quickest here.
   */
  private readonly rows: number[][];
  /** Halved, since `x + |x|` is twice the rectified `x`. */
  private readonly outputWeights: number[];
  private readonly outputBias: number;
  private ropes!: Ropes;
  /** The worth of the cones as they are. Progress is taken never to do harm. */
  private floor = 0.5;

  constructor(net: Net) {
    const units = [...net.layers[0]!.biases];
    const { weights, biases } = net.layers[1]!;
    this.net = net;
    this.rows = Array.from({ length: (RUNNERS + 1) * RUNGS }, () => units.map(() => 0.5));
    this.outputWeights = units.map((_, unit) => weights[unit * biases.length]! / 2);
    this.outputBias = biases[0]!;
  }

  prepare(state: State, ropes: Ropes): void {
    this.ropes = ropes;
    const starts = this.startsOf(state);
    const change = new Float64Array(this.outputWeights.length);
    for (let rung = 0; rung < ropes.rungs; rung++) {
      change.fill(0);
      if (rung > 0)
        this.net.addTo(change, changeOf(state, ropes.columns[rung]!, ropes.spaces[rung]!));
      starts.forEach((start, summits) => {
        const row = this.rows[summits * RUNGS + rung]!;
        for (let unit = 0; unit < row.length; unit++)
          row[unit] = change[unit]! + start[unit]! / RUNNERS;
      });
    }
    this.floor = 0;
    this.floor = this.at(0, 0, 0);
  }

  at(low: Rung, middle: Rung, high: Rung): number {
    const { rows, outputWeights, ropes } = this;
    const summits = ropes.summits(low, middle, high);
    if (summits >= ropes.needed) return 1;
    const a = rows[summits * RUNGS + low]!;
    const b = rows[summits * RUNGS + middle]!;
    const c = rows[summits * RUNGS + high]!;

    let output = this.outputBias;
    for (let unit = 0; unit < outputWeights.length; unit++) {
      const sum = a[unit]! + b[unit]! + c[unit]!;
      output += outputWeights[unit]! * (sum + Math.abs(sum));
    }
    return Math.max(this.floor, sigmoid(output));
  }

  /** The hidden layer's sums for the cones, with each number of new claims that does not win. */
  private startsOf(state: State): Float64Array[] {
    const { needed } = this.ropes;
    const features = featuresOf(state, state.seat);
    return Array.from({ length: Math.min(needed, RUNNERS + 1) }, (_, summits) => {
      const sums = this.net.layers[0]!.biases.slice();
      this.net.addTo(sums, features);
      addClaim(features, 0, state.options.columnsToWin - needed + summits);
      return sums;
    });
  }
}

/** The mover's cone goes up to the space. If that is the top, the others' cones leave. */
function changeOf(state: State, column: Column, space: number): Features {
  const cones = conesIn(state, state.seat, column);
  const others = space === heightOf(column) ? cones.map(() => 0) : cones;
  const change = new Features();
  addColumn(change, column, cones, -1);
  addColumn(change, column, others.with(0, space));
  return change;
}
