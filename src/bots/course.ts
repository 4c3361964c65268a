import type { Net } from './net.ts';

export interface Term {
  /** The same seed and effort give the same net. */
  readonly seed: string;
  /** The share of the full course to take. The shipped nets took 1. */
  readonly effort: number;
  readonly report: (progress: string) => void;
}

/** How one net is trained from nothing, in one thread. */
export interface Course {
  /** The net is shipped as `bots/weights/NAME.weights.ts` in its game's folder. */
  readonly name: string;
  train(term: Term): Net | Promise<Net>;
}
