// Temporal-difference learning: a position should be rated as the net rates a later one.
import { Learner } from '../../../bots/learner.ts';
import { fraction } from '../../../bots/mixing.ts';
import { Features, type Net } from '../../../bots/net.ts';
import type { Random } from '../../../engine/random.ts';
import { resultOf } from '../bots/search/chain.ts';
import { mean } from '../bots/search/weigh.ts';
import { describeCast, describeRacer } from '../bots/value/features.ts';
import { standingsOf } from '../bots/value/standings.ts';
import { Valuer } from '../bots/value/valuer.ts';
import type { Step } from './race.ts';

const DECAY = 0.1;

/** The share of examples that are shown as if on another track, so that the net copes there. */
const WITHOUT_SQUARES = 0.1;

export class Teacher {
  private readonly learner: Learner;
  private readonly random: Random;
  private readonly withSquares: Valuer;
  private readonly withoutSquares: Valuer;

  constructor(net: Net, random: Random) {
    this.learner = new Learner(net);
    this.random = random;
    this.withSquares = new Valuer(net, { hands: true, squares: true });
    this.withoutSquares = new Valuer(net, { hands: true, squares: false });
  }

  /** Takes one step down the batch's cross-entropy, and returns its mean squared error. */
  teach(batch: readonly Step[], { rate, reach }: { rate: number; reach: number }): number {
    const errors = batch.map((step) => this.note(step, this.targetFor(step, reach)));
    this.learner.step(rate, DECAY);
    this.withSquares.forgetCast();
    this.withoutSquares.forgetCast();
    return mean(errors);
  }

  /** With the windfalls taken out, one race teaches as much as many would with them in. */
  private targetFor(first: Step, reach: number): number[] {
    const windfalls = first.windfall.map(() => 0);
    let step = first;
    for (let left = 1 + this.random(2 * reach); left > 0 && step.next; left--) {
      step.windfall.forEach((gain, team) => (windfalls[team]! += gain));
      step = step.next;
    }
    const { race } = step;
    const later = race.winner === null ? this.withSquares.contestIn(race).chances : resultOf(race);
    return later.map((chance, team) => chance - windfalls[team]!);
  }

  private note({ race }: Step, target: readonly number[]): number {
    const valuer = fraction(this.random) < WITHOUT_SQUARES ? this.withoutSquares : this.withSquares;
    const contest = valuer.contestIn(race);
    const errors = contest.chances.map((chance, team) => chance - target[team]!);
    const position = { race, standings: standingsOf(race), sight: valuer.sight };
    race.racers.forEach((_, racer) => {
      const features = new Features();
      describeCast(features, race, racer);
      describeRacer(features, position, racer);
      // The true slope is steeper near the finish, whose noise would then drown the rest.
      const error = errors[racer % errors.length]!;
      this.learner.learn(features, () => [error * contest.shareOf(racer), error]);
    });
    return errors[0]! ** 2;
  }
}
