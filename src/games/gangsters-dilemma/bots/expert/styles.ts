// The ways of planning that the expert can recognise.
import { sum } from '../../../../bots/mixing.ts';
import type { Seat } from '../../../../engine/game.ts';
import { locationsOf } from '../../city.ts';
import { plansFor } from '../../planning.ts';
import type { Location, PastRound, Plan, View } from '../../types.ts';
import { planChances } from '../plan.ts';

/** How often someone with a fixed habit plans at random instead. */
const SLIP = 0.08;

interface Style {
  /** Before any plan is seen: the odds that a player has this style, against having none. */
  readonly odds: number;
  /** One chance for each of the seat's legal plans. */
  readonly mixIn: (view: View, seat: Seat) => number[];
}

export const legalPlans = (view: View, seat: Seat): Plan[] =>
  plansFor(view, seat).map(({ plan }) => plan);

/** Its place among the plans that were legal then. */
export const planMadeIn = (view: View, round: PastRound, seat: Seat): number =>
  legalPlans({ ...view, ...round }, seat).findIndex((plan) =>
    plan.every((location, at) => location === round.plans[seat - 1]![at]),
  );

export const cashAt = (view: View, plan: Plan): number =>
  sum(plan.map((location) => view.cash[location - 1]!));

const seeking =
  (merit: (view: View, plan: Plan) => number): Style['mixIn'] =>
  (view, seat) => {
    const merits = legalPlans(view, seat).map((plan) => merit(view, plan));
    const most = Math.max(...merits);
    const ties = merits.filter((one) => one === most).length;
    return merits.map((one) => SLIP / merits.length + (one === most ? (1 - SLIP) / ties : 0));
  };

const favourite = (location: Location): Style => ({
  odds: 0.005,
  mixIn: seeking((_, plan) => Number(plan.includes(location))),
});

export const STYLES: readonly Style[] = [
  // Most people do the obvious thing, as `normal` does.
  { odds: 2, mixIn: planChances },
  { odds: 0.06, mixIn: seeking(cashAt) },
  ...locationsOf({ compact: false }).map(favourite),
];
