// What each player's past choices give away. A habit is trusted only for part of the time, and for
// the rest its owner is taken to play as well as they can, which limits what a feigned habit can win.
// This is Johanson, Zinkevich and Bowling's restricted Nash response.
import { sum } from '../../../../bots/mixing.ts';
import { seatsOf, type Seat } from '../../../../engine/game.ts';
import { answersOpenTo } from '../../interrogation.ts';
import { playerAt } from '../../seats.ts';
import type { PastRound, View } from '../../types.ts';
import type { Habit } from './mixer.ts';
import type { Habits } from './rehearsal.ts';
import { legalPlans, planMadeIn, STYLES } from './styles.ts';

/** However long a habit has lasted, it is not expected more often than this. */
const MOST_TRUST = 0.75;
/** How a gangster plans says this much about how they patrol, and the other way round. */
const ACROSS_ROLES = 0.6;
/** It takes this many of one answer, and none of another, to be trusted half of the time. */
const ANSWERS_TO_HALF = 2;

/** A past round never changes, so it is read once. */
const readings = new WeakMap<PastRound, number[][]>();

/** By seat and style: how much likelier the style makes the seat's plan than no habit would. */
function evidenceIn(view: View, round: PastRound): number[][] {
  const then = { ...view, ...round };
  const evidence =
    readings.get(round) ??
    seatsOf(view.players.length).map((seat) => {
      const plans = legalPlans(then, seat).length;
      const made = planMadeIn(view, round, seat);
      return STYLES.map(({ mixIn }) => mixIn(then, seat)[made]! * plans);
    });
  readings.set(round, evidence);
  return evidence;
}

/** Each style counts by how likely it is, after Bayes. */
function planningHabit(view: View, seat: Seat): Habit {
  const odds = STYLES.map(({ odds }) => odds);
  for (const round of view.pastRounds) {
    const bearing = (round.cop === seat) === (view.cop === seat) ? 1 : ACROSS_ROLES;
    evidenceIn(view, round)[seat - 1]!.forEach((ratio, at) => (odds[at]! *= ratio ** bearing));
  }
  const total = sum(odds);
  const mixes = STYLES.map(({ mixIn }) => mixIn(view, seat));
  return {
    weight: (MOST_TRUST * total) / (1 + total),
    shares: mixes[0]!.map((_, plan) => sum(mixes.map((mix, at) => odds[at]! * mix[plan]!)) / total),
  };
}

/** Each other answer that the seat has given cancels one of its usual ones. */
function answeringHabit(view: View, seat: Seat): Habit | undefined {
  const counts = answersOpenTo(playerAt(view, seat)).map((one) => view.pastAnswers[seat - 1]![one]);
  const most = Math.max(...counts);
  const weight = Math.min(MOST_TRUST, (2 * most - sum(counts)) / (sum(counts) + ANSWERS_TO_HALF));
  return weight > 0 ? { weight, shares: counts.map((count) => Number(count === most)) } : undefined;
}

/** The reader's own habits are among them, since the others may be reading too. */
export function habitsIn(view: View): Habits {
  const habitOf = view.phase === 'plan' ? planningHabit : answeringHabit;
  return seatsOf(view.players.length).map((seat) => habitOf(view, seat));
}
