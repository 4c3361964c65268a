import { Learner } from '../../../bots/learner.ts';
import { sigmoid, sum } from '../../../bots/mixing.ts';
import type { Features, Net } from '../../../bots/net.ts';
import { pick, type Random } from '../../../engine/random.ts';

const BATCH = 32;
/** How many lessons it goes over for each new one. */
const REPEATS = 30;
const RATE = 0.008;
const DECAY = 0.02;

/** A position, and what the net should say of it. */
export interface Lesson {
  /** As it is, and mirrored. */
  readonly features: readonly Features[];
  /** By place. */
  readonly worths: readonly number[];
}

export class Pupil {
  private readonly net: Net;
  private readonly learner: Learner;
  private readonly random: Random;

  constructor(net: Net, random: Random) {
    this.net = net;
    this.learner = new Learner(net);
    this.random = random;
  }

  /** The root of the mean squared error, in the output that the solver uses. */
  errorOn(lessons: readonly Lesson[]): number {
    const squares = lessons.map(
      ({ features, worths }) => (sigmoid(this.net.run(features[0]!)[0]!) - worths[0]!) ** 2,
    );
    return Math.sqrt(sum(squares) / lessons.length);
  }

  /** Its steps shrink to nothing by the end, and begin smaller as the course goes on, from 0 to 1. */
  study(lessons: readonly Lesson[], newLessons: number, progress: number): void {
    const steps = Math.ceil((newLessons * REPEATS) / BATCH);
    for (let step = 0; step < steps; step++) {
      for (let count = 0; count < BATCH; count++) {
        const { features, worths } = pick(lessons, this.random);
        this.learner.learn(pick(features, this.random), (outputs) =>
          worths.map((worth, place) => sigmoid(outputs[place]!) - worth),
        );
      }
      this.learner.step(RATE * (1 - 0.7 * progress) * (1 - step / steps), DECAY);
    }
  }
}
