// The net's worth of stopping, for each position of one turn. The net has one hidden layer, whose
// sums are those of the turn's start plus a change for each runner, so no position needs a whole run.
import { sigmoid } from '../../../../bots/mixing.ts';
import { Features, type Net } from '../../../../bots/net.ts';
import { RUNNERS } from '../../columns.ts';
import type { Column, State } from '../../types.ts';
import { RUNGS, type Rung } from '../solver/position.ts';
import type { Ropes } from '../solver/ropes.ts';
import { addColumn, featuresOf, standingOf, type Standing } from './features.ts';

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
  /** One column's part of the sums, without a runner and with it. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;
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
    this.before = new Float64Array(units.length);
    this.after = new Float64Array(units.length);
  }

  prepare(state: State, ropes: Ropes): void {
    this.ropes = ropes;
    const now = standingOf(state, state.seat);
    for (let summits = 0; summits < ropes.needed && summits <= RUNNERS; summits++) {
      this.fillRows(summits, { ...now, claims: now.claims.with(0, now.claims[0]! + summits) });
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

  private fillRows(summits: number, standing: Standing): void {
    const { net, ropes, rows, before, after } = this;
    const start = net.layers[0]!.biases.slice();
    net.addTo(start, featuresOf(standing));
    const third = rows[summits * RUNGS]!;
    start.forEach((sum, unit) => (third[unit] = sum / RUNNERS));

    for (let rung = 1; rung < ropes.rungs; rung++) {
      const column = ropes.columns[rung]!;
      const cones = standing.cones[column]!;
      if (rung === ropes.feet[column]) this.sumColumn(before, column, cones, standing);
      // A claim sends the others' cones off the column.
      const others = rung === ropes.tops[column] ? cones.map(() => 0) : cones;
      this.sumColumn(after, column, others.with(0, ropes.spaces[rung]!), standing);
      const row = rows[summits * RUNGS + rung]!;
      for (let unit = 0; unit < row.length; unit++) {
        row[unit] = third[unit]! + after[unit]! - before[unit]!;
      }
    }
  }

  private sumColumn(
    sums: Float64Array,
    column: Column,
    cones: readonly number[],
    standing: Standing,
  ): void {
    const features = new Features();
    addColumn(features, column, cones, standing);
    this.net.addTo(sums.fill(0), features);
  }
}
