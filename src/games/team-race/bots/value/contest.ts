// From the net's two numbers for each racer to each team's chance.
import { chancesFor } from '../../../../bots/mixing.ts';
import type { Standings } from './standings.ts';

/** A racer's pace counts as far as it may be the one to finish. Its aid counts wherever it is. */
export const OUTPUTS = 2;

/** What an output of 1 stands for. */
const SQUARES = 5;

/** A team's racers are told apart this much more sharply than teams are, as help goes to one. */
const FOCUS = 2;

/** The lead that makes a team e times as likely to win. It shrinks as the race runs out. */
const spreadOf = (toGo: readonly number[]): number =>
  1.5 * Math.sqrt(Math.max(0, Math.min(...toGo)) + 2);

export interface Contest {
  /** By team. */
  readonly chances: number[];
  /** How much a racer's pace counts for its team. A team's shares add up to 1. */
  shareOf(racer: number): number;
}

/** `outputs` has each racer's pace and then its aid. With all at zero, only distance counts. */
export function contestOf({ toGo, teams }: Standings, outputs: Float64Array): Contest {
  const spread = spreadOf(toGo);
  const weights: number[] = [];
  const totals: number[] = [];
  const scores: number[] = [];
  for (const { leader } of teams) {
    totals.push(0);
    scores.push(-toGo[leader]! / spread);
  }
  for (let racer = 0; racer < toGo.length; racer++) {
    const team = racer % teams.length;
    const ahead = toGo[teams[team]!.leader]! - toGo[racer]! + SQUARES * outputs[OUTPUTS * racer]!;
    weights.push(Math.exp((FOCUS * ahead) / spread));
    totals[team]! += weights[racer]!;
    scores[team]! += (SQUARES * outputs[OUTPUTS * racer + 1]!) / spread;
  }
  totals.forEach((total, team) => (scores[team]! += Math.log(total) / FOCUS));
  return {
    chances: chancesFor(scores, 1),
    shareOf: (racer) => weights[racer]! / totals[racer % teams.length]!,
  };
}
