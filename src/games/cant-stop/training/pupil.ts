import { Learner } from '../../../bots/learner.ts';
import { sigmoid, sum } from '../../../bots/mixing.ts';
import type { Net } from '../../../bots/net.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { featuresOf, mirrored, type Standing } from '../bots/value/features.ts';

const BATCH = 32;
/** How many lessons it goes over for each new one. */
const REPEATS = 60;
const RATE = 0.008;
const DECAY = 0.02;

/** A position, and what the net should say of it. */
export interface Lesson {
  readonly standing: Standing;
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
      ({ standing, worths }) => (sigmoid(this.net.run(featuresOf(standing))[0]!) - worths[0]!) ** 2,
    );
    return Math.sqrt(sum(squares) / lessons.length);
  }

  /** Its steps shrink to nothing by the end, and begin smaller as the course goes on, from 0 to 1. */
  study(lessons: readonly Lesson[], newLessons: number, progress: number): void {
    const steps = Math.ceil((newLessons * REPEATS) / BATCH);
    for (let step = 0; step < steps; step++) {
      for (let count = 0; count < BATCH; count++) {
        const { standing, worths } = pick(lessons, this.random);
        this.learner.learn(featuresOf(count % 2 ? standing : mirrored(standing)), (outputs) =>
          worths.map((worth, place) => sigmoid(outputs[place]!) - worth),
        );
      }
      this.learner.step(RATE * (1 - 0.7 * progress) * (1 - step / steps), DECAY);
    }
  }
}
