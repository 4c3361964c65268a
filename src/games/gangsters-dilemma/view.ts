import type { Viewer } from '../../engine/game.ts';
import { pick, type Random } from '../../engine/random.ts';
import { answersOpenTo } from './interrogation.ts';
import { plansFor } from './planning.ts';
import { copyPlayer } from './seats.ts';
import type { Event, Hidden, PublicFacts, State, View } from './types.ts';

/** Named one by one, so that a field added to the state is not shown by accident. */
export const copyPublicFacts = (facts: PublicFacts): PublicFacts => ({
  options: facts.options,
  round: facts.round,
  phase: facts.phase,
  cop: facts.cop,
  closed: facts.closed,
  cash: [...facts.cash],
  demands: facts.demands,
  gap: facts.gap,
  deck: facts.deck,
  players: facts.players.map(copyPlayer),
  pastAnswers: facts.pastAnswers.map((counts) => ({ ...counts })),
  pastRounds: facts.pastRounds,
  location: facts.location,
  queue: facts.queue,
  arrests: facts.arrests,
  ...(facts.edition && { edition: facts.edition }),
});

export function viewOf(state: State, viewer: Viewer): View {
  const show = <Choice>(
    choices: (Choice | null)[],
    areSecret: boolean,
  ): (Choice | Hidden | null)[] =>
    choices.map((choice, index) =>
      areSecret && choice !== null && index + 1 !== viewer ? 'hidden' : choice,
    );
  return {
    ...copyPublicFacts(state),
    plans: show(state.plans, state.phase === 'plan'),
    answers: show(state.answers, state.phase === 'interrogation'),
  };
}

/** The state holds nothing but public facts and the secret choices, so this is also its copy. */
export const openView = (state: State): State => ({
  ...copyPublicFacts(state),
  plans: [...state.plans],
  answers: [...state.answers],
});

export function seen(event: Event, viewer: Viewer): Event {
  const isSecret = (event.type === 'plan' || event.type === 'answer') && event.seat !== viewer;
  return isSecret ? { type: event.type, seat: event.seat } : event;
}

export const sample = (view: View, random: Random): State => ({
  ...copyPublicFacts(view),
  plans: view.plans.map((plan, index) =>
    plan === 'hidden' ? pick(plansFor(view, index + 1), random).plan : plan,
  ),
  answers: view.answers.map((answer, index) =>
    answer === 'hidden' ? pick(answersOpenTo(view, index + 1), random) : answer,
  ),
});
