// A position between turns, as the net reads it. The inputs change smoothly with height, since a
// solver would chase every bump in a value that was learned space by space.
import { Features } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { claimedBy } from '../../climbing.ts';
import { COLUMNS, heightOf } from '../../columns.ts';
import type { WithEdition } from '../../edition/types.ts';
import { cantStop } from '../../rules.ts';
import type { Column, Options, State } from '../../types.ts';

const VARIANTS = cantStop.options.variant;
const MOST_CLAIMS = 5;
const MEASURES = 8;

/**
 * Columns are much alike, so each measure goes faintly into the column's own input, and fully into
 * a sum over all. There is a sum for each number of claims, as that decides what height is worth.
 */
const OWN_INPUT = 0.4;
const FIRST_SUM = MOST_CLAIMS;
const FIRST_OWN = FIRST_SUM + MOST_CLAIMS * MEASURES;
const SEAT_INPUTS = FIRST_OWN + COLUMNS.length * MEASURES;

export const inputsFor = (players: number): number => VARIANTS.length + players * SEAT_INPUTS;

/** Lists go by place: first the seat that has just moved, then the next to move, and so on. */
export interface Standing extends WithEdition {
  readonly variant: Options['variant'];
  /** By column. The owner's cone stays at the top of a claimed one. */
  readonly cones: readonly (readonly number[])[];
  readonly claims: readonly number[];
}

export const placeOf = (seat: Seat, last: Seat, players: number): number =>
  (seat - last + players) % players;

export function standingOf(state: State, last: Seat): Standing {
  const { banked, options } = state;
  const seats = banked.map((_, place) => ((last - 1 + place) % banked.length) + 1);
  return {
    edition: state.edition,
    variant: options.variant,
    cones: banked[0]!.map((_, column) => seats.map((seat) => banked[seat - 1]![column]!)),
    claims: seats.map((seat) => claimedBy(state, seat).length),
  };
}

/** Columns 2 and 12 are alike, and so on, so a mirrored board is worth the same. */
export const mirrored = (standing: Standing): Standing => ({
  ...standing,
  cones: standing.cones.map((cones, column) => standing.cones[14 - column] ?? cones),
});

/** Higher powers pick out the columns that are nearly claimed, or nearly claimed by two. */
function measuresOf(share: number, bestRival: number): number[] {
  if (share === 1) return [0, 0, 0, 0, 0, 0, 0, 1];
  const square = share * share;
  const fourth = square * square;
  const contest = share * bestRival;
  const close = contest * contest;
  return [share, square, fourth, fourth * fourth, contest, close, close * close, 0];
}

export function addColumn(
  features: Features,
  column: Column,
  cones: readonly number[],
  standing: Standing,
): void {
  const { claims } = standing;
  const top = heightOf(standing, column);
  cones.forEach((space, place) => {
    if (space === 0) return;
    const bestRival = cones.reduce(
      (best, rival, at) => (at === place ? best : Math.max(best, rival)),
      0,
    );
    const sums = inputsFor(place) + FIRST_SUM + claims[place]! * MEASURES;
    const own = inputsFor(place) + FIRST_OWN + (column - 2) * MEASURES;
    measuresOf(space / top, bestRival / top).forEach((value, measure) => {
      if (value === 0) return;
      features.add(sums + measure, value);
      features.add(own + measure, value * OWN_INPUT);
    });
  });
}

export function featuresOf(standing: Standing): Features {
  const { variant, cones, claims } = standing;
  const features = new Features();
  features.add(VARIANTS.indexOf(variant));
  for (const column of COLUMNS) addColumn(features, column, cones[column]!, standing);
  claims.forEach((count, place) => {
    for (let claim = 0; claim < count; claim++) features.add(inputsFor(place) + claim);
  });
  return features;
}
