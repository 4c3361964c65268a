import { seatsOf, type Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { areTeammates } from '../seats.ts';
import type { View } from '../types.ts';

const RIVALS_NAMED = 3;
const PLANS = ['pushMe', 'pushYou', 'saveCards', 'noHelp', 'safe', 'exposed'];

/** For the team. They are the same whatever the hand, so a glance at the list shows no card. */
export function sayings(view: View, seat: Seat): Phrase[] {
  if (view.cast.length < view.racers.length) return [];
  const placeOf = (racer: Seat): number => view.racers[racer - 1]!.place;
  const leadingRivals = seatsOf(view.racers.length)
    .filter((other) => !areTeammates(view, seat, other))
    .sort((a, b) => placeOf(b) - placeOf(a))
    .slice(0, RIVALS_NAMED);
  return [
    ...leadingRivals.map((player) => ({ key: 'sayings.stop', values: { player } })),
    ...PLANS.map((name) => ({ key: `sayings.${name}` })),
  ];
}
