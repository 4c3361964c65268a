import { seatsOf, type Seat } from '../../engine/game.ts';
import { isOpen, locationsOf } from './city.ts';
import { copyPlayer, fromCopsLeft, leftOf } from './seats.ts';
import type { Event, Location, PastRound, Plan, PlanMove, State, View } from './types.ts';

/** Enough to show a habit, and few enough to send with every view. */
const REMEMBERED_ROUNDS = 6;

// There are few plans, so each is made once.
const EVERYWHERE = locationsOf({ compact: false });
const VISITS = EVERYWHERE.map((location): PlanMove => ({ type: 'visit', plan: [location] }));
const PATROLS = EVERYWHERE.flatMap((first) =>
  EVERYWHERE.slice(first).map((second): PlanMove => ({ type: 'patrol', plan: [first, second] })),
);

export const plansFor = (view: View, seat: Seat): PlanMove[] =>
  (seat === view.cop ? PATROLS : VISITS).filter(({ plan }) =>
    plan.every((location) => isOpen(view, location)),
  );

export const kindOf = (plan: Plan): PlanMove['type'] => (plan.length > 1 ? 'patrol' : 'visit');

export const stillPlanning = ({ plans }: View): Seat[] =>
  seatsOf(plans.length).filter((seat) => plans[seat - 1] === null);

/** The gangsters' cards are turned first, so that the cop's come as a blow. */
export function reveal(state: State, events: Event[]): void {
  for (const seat of fromCopsLeft(state)) {
    const type = seat === state.cop ? 'patrol' : 'visit';
    for (const location of state.plans[seat - 1]!) events.push({ type, seat, location });
  }
}

export function rememberRound(state: State): void {
  const { cop, closed, cash, demands, players, plans } = state;
  const round: PastRound = {
    cop,
    closed,
    cash: [...cash],
    demands,
    players: players.map(copyPlayer),
    plans: [...plans] as Plan[],
  };
  state.pastRounds = [...state.pastRounds.slice(1 - REMEMBERED_ROUNDS), round];
}

// These are for after the reveal, when no view hides a plan.

export const patrols = ({ plans, cop }: View): Plan => plans[cop! - 1] as Plan;

/** The patrolled locations that have had no arrest. */
export const closing = (view: View): Location[] =>
  patrols(view).filter((location) => !view.arrests.includes(location));

/** Clockwise from the cop's left. */
export function gangstersAt(view: View, location: Location): Seat[] {
  const here: Seat[] = [];
  for (let seat = leftOf(view, view.cop!); seat !== view.cop; seat = leftOf(view, seat)) {
    if (view.plans[seat - 1]![0] === location) here.push(seat);
  }
  return here;
}
