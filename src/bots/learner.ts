// Teaches a net by gradient descent, with Kingma and Ba's Adam.
import type { Features, Layer, Net } from './net.ts';

const MEAN_MEMORY = 0.9;
const SQUARE_MEMORY = 0.99;
const TINY = 1e-8;

/** Given the net's outputs, how much the loss grows with each of them. */
type Blame = (outputs: Float64Array) => ArrayLike<number>;

const blankLike = ({ weights, biases }: Layer): Layer => ({
  weights: new Float64Array(weights.length),
  biases: new Float64Array(biases.length),
});

export class Learner {
  private readonly net: Net;
  private readonly gradients: readonly Layer[];
  private readonly means: readonly Layer[];
  private readonly squares: readonly Layer[];
  /** How much the loss grows with each unit's sum, for the example at hand. */
  private readonly slopes: readonly Float64Array[];
  private steps = 0;

  constructor(net: Net) {
    this.net = net;
    this.gradients = net.layers.map(blankLike);
    this.means = net.layers.map(blankLike);
    this.squares = net.layers.map(blankLike);
    this.slopes = net.sums.map(({ length }) => new Float64Array(length));
  }

  /** Takes note of one example. The net changes at the next `step`. */
  learn(features: Features, blame: Blame): void {
    const last = this.slopes.length - 1;
    this.slopes[last]!.set(blame(this.net.run(features)));
    for (let depth = last; depth > 0; depth--) this.passBack(depth);

    const { inputs, values } = features;
    for (let at = 0; at < inputs.length; at++) this.blameRow(0, inputs[at]!, values[at]!);
    this.gradients.forEach(({ biases }, depth) => {
      const slopes = this.slopes[depth]!;
      for (let unit = 0; unit < biases.length; unit++) biases[unit]! += slopes[unit]!;
    });
  }

  /** Moves each weight by about `rate` at most. `decay` pulls the weights towards zero. */
  step(rate: number, decay = 0): void {
    this.steps++;
    const warmUp = Math.sqrt(1 - SQUARE_MEMORY ** this.steps) / (1 - MEAN_MEMORY ** this.steps);
    this.net.layers.forEach((layer, depth) => {
      for (const part of ['weights', 'biases'] as const) {
        const values = layer[part];
        const gradients = this.gradients[depth]![part];
        const means = this.means[depth]![part];
        const squares = this.squares[depth]![part];
        for (let at = 0; at < values.length; at++) {
          // Without the offset, an unused weight's averages would decay to slow denormal numbers.
          const gradient = gradients[at]! + TINY * TINY;
          means[at] = MEAN_MEMORY * means[at]! + (1 - MEAN_MEMORY) * gradient;
          squares[at] = SQUARE_MEMORY * squares[at]! + (1 - SQUARE_MEMORY) * gradient * gradient;
          const push = (warmUp * means[at]!) / (Math.sqrt(squares[at]!) + TINY);
          values[at]! -= rate * (push + decay * values[at]!);
        }
        gradients.fill(0);
      }
    });
  }

  private passBack(depth: number): void {
    const { weights } = this.net.layers[depth]!;
    const sumsBelow = this.net.sums[depth - 1]!;
    const below = this.slopes[depth - 1]!;
    const here = this.slopes[depth]!;
    below.fill(0);
    for (let unit = 0; unit < below.length; unit++) {
      if (sumsBelow[unit]! <= 0) continue;
      let slope = 0;
      for (let to = 0; to < here.length; to++)
        slope += here[to]! * weights[unit * here.length + to]!;
      below[unit] = slope;
      this.blameRow(depth, unit, sumsBelow[unit]!);
    }
  }

  private blameRow(depth: number, row: number, input: number): void {
    const { weights } = this.gradients[depth]!;
    const slopes = this.slopes[depth]!;
    const start = row * slopes.length;
    for (let unit = 0; unit < slopes.length; unit++)
      weights[start + unit]! += input * slopes[unit]!;
  }
}
