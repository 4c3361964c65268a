// What the games so far say of one character's strength, whatever its numbers. It is a Bayesian
// linear model in log-odds, updated game by game as a Kalman filter.
import type { Steps } from '../../engine/tuning.ts';

export interface Estimate {
  readonly mean: number;
  readonly variance: number;
}

/** How large each kind of effect is thought to be before any game. */
const SPREAD = {
  character: 0.5,
  /** Shared by all steps of a knob, which is how it guesses at values that it has not tried. */
  slope: 0.15,
  /** How a single step departs from that slope. */
  step: 0.08,
  /** How the steps of several knobs depart from their sum. */
  mix: 0.04,
};

/** A strength is the sum of some effects, each so many times. */
interface Term {
  readonly effect: string;
  readonly times: number;
  readonly spread: number;
}

function termsOf(steps: Steps): Term[] {
  const terms: Term[] = [{ effect: 'character', times: 1, spread: SPREAD.character }];
  let distance = 0;
  steps.forEach((step, knob) => {
    if (step === 0) return;
    distance += Math.abs(step);
    terms.push({ effect: `slope ${knob}`, times: step, spread: SPREAD.slope });
    for (let passed = step; passed !== 0; passed -= Math.sign(step)) {
      terms.push({ effect: `step ${knob} ${passed}`, times: 1, spread: SPREAD.step });
    }
  });
  if (steps.filter(Boolean).length > 1) {
    terms.push({ effect: `mix ${steps.join()}`, times: 1, spread: SPREAD.mix * distance ** 0.75 });
  }
  return terms;
}

export class Belief {
  /** An effect gets its place once a game has had it. */
  private readonly places = new Map<string, number>();
  private readonly means: number[] = [];
  private readonly covariances: number[][] = [];

  estimate(steps: Steps): Estimate {
    const known: [place: number, times: number][] = [];
    let mean = 0;
    let variance = 0;
    for (const { effect, times, spread } of termsOf(steps)) {
      const place = this.places.get(effect);
      if (place === undefined) variance += (times * spread) ** 2;
      else known.push([place, times]);
    }
    for (const [place, times] of known) {
      const row = this.covariances[place]!;
      mean += times * this.means[place]!;
      for (const [other, otherTimes] of known) variance += times * otherTimes * row[other]!;
    }
    return { mean, variance };
  }

  /** Takes the slope and the curvature of one game's log-likelihood in this strength. */
  learn(steps: Steps, slope: number, curvature: number): void {
    const terms = termsOf(steps).map((term) => [this.placeOf(term), term.times] as const);
    const gains = this.covariances.map((row) =>
      terms.reduce((gain, [place, times]) => gain + times * row[place]!, 0),
    );
    this.covariances.forEach((row, place) => {
      this.means[place]! += gains[place]! * slope;
      const shrink = gains[place]! * curvature;
      for (let other = 0; other < row.length; other++) row[other]! -= shrink * gains[other]!;
    });
  }

  /** Trusts old games less, since a character's worth depends on the numbers of those it meets. */
  loosen(spread: number): void {
    const place = this.placeOf(termsOf([])[0]!);
    this.covariances[place]![place]! += spread ** 2;
  }

  private placeOf({ effect, spread }: Term): number {
    if (!this.places.has(effect)) {
      this.places.set(effect, this.means.length);
      for (const row of this.covariances) row.push(0);
      this.covariances.push([...this.means.map(() => 0), spread ** 2]);
      this.means.push(0);
    }
    return this.places.get(effect)!;
  }
}
