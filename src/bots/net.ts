// A small neural net: sparse inputs, hidden layers of rectified units, and linear outputs.
import type { Random } from '../engine/random.ts';
import { fraction } from './mixing.ts';

/** The inputs that are not zero. A position sets few of them, which makes the first layer quick. */
export class Features {
  readonly inputs: number[] = [];
  readonly values: number[] = [];

  add(input: number, value = 1): void {
    this.inputs.push(input);
    this.values.push(value);
  }
}

export interface Layer {
  /** A row for each input, with a weight for each unit. */
  readonly weights: Float64Array;
  /** One for each unit. */
  readonly biases: Float64Array;
}

export class Net {
  readonly layers: readonly Layer[];
  /** Each layer's sums in the last run, before they were rectified. */
  readonly sums: readonly Float64Array[];

  constructor(layers: readonly Layer[]) {
    this.layers = layers;
    this.sums = layers.map(({ biases }) => new Float64Array(biases.length));
  }

  /** `sizes` counts the inputs, each hidden layer's units, and the outputs. */
  static untrained(sizes: readonly number[], random: Random): Net {
    const layers = sizes.slice(1).map((units, depth) => {
      const inputs = sizes[depth]!;
      const spread = Math.sqrt(3 / inputs);
      const weight = (): number => (2 * fraction(random) - 1) * spread;
      const weights = Float64Array.from({ length: inputs * units }, weight);
      return { weights, biases: new Float64Array(units) };
    });
    return new Net(layers);
  }

  /** The outputs, in an array that the next run writes over. */
  run(features: Features): Float64Array {
    const { layers, sums } = this;
    sums[0]!.set(layers[0]!.biases);
    this.addTo(sums[0]!, features);
    for (let depth = 1; depth < layers.length; depth++) {
      const { weights, biases } = layers[depth]!;
      const below = sums[depth - 1]!;
      const here = sums[depth]!;
      here.set(biases);
      for (let unit = 0; unit < below.length; unit++) {
        if (below[unit]! > 0) addRow(here, weights, unit, below[unit]!);
      }
    }
    return sums[sums.length - 1]!;
  }

  /** Adds what these features give the first layer's sums. */
  addTo(sums: Float64Array, { inputs, values }: Features): void {
    const { weights } = this.layers[0]!;
    for (let at = 0; at < inputs.length; at++) addRow(sums, weights, inputs[at]!, values[at]!);
  }
}

function addRow(sums: Float64Array, weights: Float64Array, row: number, times: number): void {
  const start = row * sums.length;
  for (let unit = 0; unit < sums.length; unit++) sums[unit]! += times * weights[start + unit]!;
}
