// The best play in a planning or interrogation step, as nearly as so many trials find it.
import type { Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import type { View } from '../../types.ts';
import { copyPublicFacts } from '../../view.ts';
import { sharesOf } from '../scores.ts';
import { Rehearsal, type Habits } from './rehearsal.ts';

/** A share below this is what is left of the first trials, and no part of the best play. */
const NEGLIGIBLE = 0.02;

export function solve(net: Net, view: View, trials: number, habits?: Habits): Rehearsal {
  const rehearsal = new Rehearsal(net, view, habits);
  for (let trial = 1; trial <= trials; trial++) rehearsal.learn(trial);
  rehearsal.settle();
  return rehearsal;
}

export type Solver = (view: View) => Rehearsal;

/** A solution follows from public facts alone, so the seats that ask in turn can share it. */
export function solverOf(net: Net, trials: number, readHabits?: (view: View) => Habits): Solver {
  let last: { facts: string; solution: Rehearsal } | undefined;
  return (view) => {
    const facts = JSON.stringify([copyPublicFacts(view), view.phase === 'plan' || view.plans]);
    if (last?.facts !== facts) {
      last = { facts, solution: solve(net, view, trials, readHabits?.(view)) };
    }
    return last.solution;
  };
}

/** A share for each of the seat's legal moves. */
export function mixOf(solution: Rehearsal, seat: Seat): number[] {
  const shares = solution.mixerOf(seat).shares.map((share) => (share < NEGLIGIBLE ? 0 : share));
  return sharesOf(shares);
}

function meanOf(solution: Rehearsal, trials: number, read: () => readonly number[]): number[] {
  const sums: number[] = [];
  for (let trial = 1; trial <= trials; trial++) {
    solution.begin(trial);
    read().forEach((value, at) => (sums[at] = (sums[at] ?? 0) + value));
  }
  return sums.map((sum) => sum / trials);
}

/** Each seat's chance of winning if all keep to their mixes. */
export const chancesIn = (solution: Rehearsal, trials: number): number[] =>
  meanOf(solution, trials, () => solution.outcome());

/** The seat's chance after each of its legal moves, if the others keep to their mixes. */
export const payoffsIn = (solution: Rehearsal, seat: Seat, trials: number): number[] =>
  meanOf(solution, trials, () => solution.weigh(seat).payoffs);
