// Runs the net for one racer after another. It is most of a search's work, so it goes its own
// way: inputs are listed in one buffer, and four hidden units at a time stay in registers.
import type { Net } from '../../../../bots/net.ts';
import { MAX_SEATS } from '../../seats.ts';
import { OUTPUTS } from './contest.ts';
import { ABILITY_IDS, INPUTS, type Sink } from './inputs.ts';

/** An edition may give every character every ability. */
const MOST_INPUTS = INPUTS + MAX_SEATS * ABILITY_IDS.length;

/** The net must have one hidden layer, of a multiple of four units. */
export class Rater implements Sink {
  private readonly net: Net;
  private readonly units: number;
  private readonly rows = new Int32Array(MOST_INPUTS);
  private readonly values = new Float64Array(MOST_INPUTS);
  private count = 0;

  constructor(net: Net) {
    this.net = net;
    this.units = net.layers[0]!.biases.length;
  }

  add(input: number, value: number): void {
    this.rows[this.count] = input * this.units;
    this.values[this.count++] = value;
  }

  /** Writes the hidden sums of the inputs so far, on top of `start`, and forgets the inputs. */
  sum(start: Float64Array, sums: Float64Array): void {
    const { rows, values, count, units } = this;
    const { weights } = this.net.layers[0]!;
    for (let unit = 0; unit < units; unit += 4) {
      let a = start[unit]!;
      let b = start[unit + 1]!;
      let c = start[unit + 2]!;
      let d = start[unit + 3]!;
      for (let at = 0; at < count; at++) {
        const from = rows[at]! + unit;
        const value = values[at]!;
        a += value * weights[from]!;
        b += value * weights[from + 1]!;
        c += value * weights[from + 2]!;
        d += value * weights[from + 3]!;
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
    this.count = 0;
  }

  /** Writes a racer's two outputs from its hidden sums. */
  rate(sums: Float64Array, outputs: Float64Array, racer: number): void {
    const { weights, biases } = this.net.layers[1]!;
    let pace = biases[0]!;
    let aid = biases[1]!;
    for (let unit = 0; unit < sums.length; unit++) {
      // Rectified with no branch for the processor to guess at.
      const rectified = 0.5 * (sums[unit]! + Math.abs(sums[unit]!));
      pace += rectified * weights[OUTPUTS * unit]!;
      aid += rectified * weights[OUTPUTS * unit + 1]!;
    }
    outputs[OUTPUTS * racer] = pace;
    outputs[OUTPUTS * racer + 1] = aid;
  }
}
