// Everyone is imagined one step less clever: the gangsters follow their greed, the cop follows the
// gangsters, and the bot, if it is a gangster, keeps clear of that cop.
import { chancesFor, sum } from '../../../bots/mixing.ts';
import { seatsOf, type Seat } from '../../../engine/game.ts';
import { openLocations } from '../city.ts';
import { plansFor } from '../planning.ts';
import { playerAt } from '../seats.ts';
import type { Location, View } from '../types.ts';
import { gainAt, lossIfBusted } from './worth.ts';

const GREED_TEMPERATURE = 4.5;
const VISIT_TEMPERATURE = 0.75;
const PATROL_TEMPERATURE = 0.8;
const FLOOR = 0.1;

/** An arrest sets a rival back even when there is little to seize. */
const ANY_ARREST = 0.5;

const gains = (view: View, seat: Seat): number[] =>
  openLocations(view).map((location) =>
    gainAt(view, playerAt(view, seat), location, view.cash[location - 1]!),
  );

/** For each open location, the loot that the cop can expect to meet there. */
function hauls(view: View): Map<Location, number> {
  const gangsters = seatsOf(view.players.length).filter((seat) => seat !== view.cop);
  const byGangster = gangsters.map((seat) => {
    const prize = ANY_ARREST + lossIfBusted(view, playerAt(view, seat));
    return chancesFor(gains(view, seat), GREED_TEMPERATURE).map((chance) => chance * prize);
  });
  return new Map(
    openLocations(view).map((location, at) => [location, sum(byGangster.map((row) => row[at]!))]),
  );
}

function patrolChances(view: View): number[] {
  const haul = hauls(view);
  // Compared as ratios, so that the cop is as hard to read in a rich city as in a poor one.
  const scores = plansFor(view, view.cop!).map(({ plan }) =>
    Math.log(sum(plan.map((location) => haul.get(location)!))),
  );
  return chancesFor(scores, PATROL_TEMPERATURE, FLOOR);
}

function visitChances(view: View, seat: Seat): number[] {
  const patrols = plansFor(view, view.cop!);
  const chances = patrolChances(view);
  const loss = lossIfBusted(view, playerAt(view, seat));
  const gain = gains(view, seat);
  const scores = openLocations(view).map((location, at) => {
    const risk = sum(chances.filter((_, index) => patrols[index]!.plan.includes(location)));
    return (1 - risk) * gain[at]! - risk * loss;
  });
  return chancesFor(scores, VISIT_TEMPERATURE, FLOOR);
}

/** One chance for each of the seat's legal plans, in their order. */
export const planChances = (view: View, seat: Seat): number[] =>
  seat === view.cop ? patrolChances(view) : visitChances(view, seat);
