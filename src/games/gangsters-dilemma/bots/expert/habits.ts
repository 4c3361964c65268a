// What each player's past choices give away. A habit is trusted only for part of the time, and for
// the rest its owner is taken to play as well as they can, which limits what a feigned habit can win.
// This is Johanson, Zinkevich and Bowling's restricted Nash response.
import { sum } from '../../../../bots/mixing.ts';
import { seatsOf, type Seat } from '../../../../engine/game.ts';
import { answersOpenTo } from '../../interrogation.ts';
import { plansFor } from '../../planning.ts';
import type { PastRound, View } from '../../types.ts';
import { sharesOf } from '../scores.ts';
import type { Habit } from './mixer.ts';
import { net } from './net.ts';
import type { Habits } from './rehearsal.ts';
import { mixOf, solve } from './solve.ts';
import { planMadeIn, STYLES } from './styles.ts';

/** However long a habit has lasted, it is not expected more often than this. */
const MOST_TRUST = 0.85;
/** How a gangster plans says this much about how they patrol, and the other way round. */
const ACROSS_ROLES = 0.6;
/** Good players repeat an answer too, so a habit is weighed as if this other one had been seen. */
const UNSEEN_ANSWERS = 1;
/** The budget for finding what the best play was in a past round. */
const PAST_TRIALS = 60;
/** Good play has many forms, so someone with no habit strays this often from the one found. */
const STRAYING = 0.4;
const CARELESSNESS = 0.1;

/** A past round never changes, so it is read once. */
const readings = new WeakMap<PastRound, number[][]>();

/** By seat and style: how much likelier the style makes the seat's plan than good play would. */
function evidenceIn(view: View, round: PastRound): number[][] {
  const then = { ...view, ...round };
  const bestPlay = solve(net, then, PAST_TRIALS);
  return seatsOf(view.players.length).map((seat) => {
    const made = planMadeIn(view, round, seat);
    const mix = mixOf(bestPlay, seat);
    const withNoHabit = (1 - STRAYING) * mix[made]! + STRAYING / mix.length;
    return STYLES.map(({ mixIn }) => mixIn(then, seat)[made]! / withNoHabit);
  });
}

/** Each style counts by how likely it is, after Bayes. Trust begins when a habit is likelier than not. */
function planningHabit(view: View, seat: Seat): Habit | undefined {
  const odds = STYLES.map(({ odds }) => odds);
  for (const round of view.pastRounds) {
    const bearing = (round.cop === seat) === (view.cop === seat) ? 1 : ACROSS_ROLES;
    if (!readings.has(round)) readings.set(round, evidenceIn(view, round));
    readings.get(round)![seat - 1]!.forEach((ratio, at) => (odds[at]! *= ratio ** bearing));
  }
  const total = sum(odds);
  if (total <= 1) return undefined;
  const mixes = STYLES.map(({ mixIn }) => mixIn(view, seat));
  return {
    weight: (MOST_TRUST * (total - 1)) / (total + 1),
    shares: mixes[0]!.map((_, plan) => sum(mixes.map((mix, at) => odds[at]! * mix[plan]!)) / total),
  };
}

/** Each other answer that the seat has given cancels one of its usual ones. */
function answeringHabit(view: View, seat: Seat): Habit | undefined {
  const counts = answersOpenTo(view, seat).map((one) => view.pastAnswers[seat - 1]![one]);
  const most = Math.max(...counts);
  const seen = sum(counts) + UNSEEN_ANSWERS;
  const weight = Math.min(MOST_TRUST, (2 * most - seen) / seen);
  return weight > 0 ? { weight, shares: counts.map((count) => Number(count === most)) } : undefined;
}

/** Nobody is sure to do anything: whatever the habit, some of the other choices are careless. */
function withSlips(habit: Habit | undefined, moves: number): Habit {
  const kept = habit?.weight ?? 0;
  const slips = CARELESSNESS * (1 - kept);
  const weights = Array.from(
    { length: moves },
    (_, move) => kept * (habit?.shares[move] ?? 0) + slips / moves,
  );
  return { weight: kept + slips, shares: sharesOf(weights) };
}

/** The reader's own habits are among them, since the others may be reading too. */
export function habitsIn(view: View): Habits {
  return seatsOf(view.players.length).map((seat) =>
    view.phase === 'plan'
      ? withSlips(planningHabit(view, seat), plansFor(view, seat).length)
      : withSlips(answeringHabit(view, seat), answersOpenTo(view, seat).length),
  );
}
