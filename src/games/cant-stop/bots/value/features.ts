// A position between turns, as the net reads it. Seats are placed from the one who has just moved.
// The inputs change smoothly with height: a solver would chase every bump in a value learned space by space.
import { Features } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { COLUMNS, heightOf } from '../../columns.ts';
import { cantStop } from '../../rules.ts';
import type { Column, State } from '../../types.ts';

const VARIANTS = cantStop.options.variant;
const MOST_CLAIMS = 5;
const MEASURES = 6;

/** Columns are much alike, so each measure goes into a sum over all, and faintly into its own input. */
const OWN_INPUT = 0.4;
const SEAT_INPUTS = MOST_CLAIMS + MEASURES * (1 + COLUMNS.length);

export const inputsFor = (players: number): number => VARIANTS.length + players * SEAT_INPUTS;

export const placeOf = (seat: Seat, last: Seat, players: number): number =>
  (seat - last + players) % players;

/** The cones' spaces in a column, by place. The owner's stays at the top of a claimed one. */
export const conesIn = ({ banked }: State, last: Seat, column: Column): number[] =>
  banked.map((_, place) => banked[(last - 1 + place) % banked.length]![column]!);

function measuresOf(share: number, bestRival: number): number[] {
  if (share === 1) return [0, 0, 0, 0, 0, 1];
  const square = share * share;
  return [share, square, square * square, share * bestRival, square * bestRival * bestRival, 0];
}

export function addColumn(
  features: Features,
  column: Column,
  cones: readonly number[],
  sign = 1,
): void {
  const top = heightOf(column);
  cones.forEach((space, place) => {
    if (space === 0) return;
    const bestRival = Math.max(...cones.with(place, 0));
    const sums = inputsFor(place) + MOST_CLAIMS;
    measuresOf(space / top, bestRival / top).forEach((value, measure) => {
      if (value === 0) return;
      features.add(sums + measure, sign * value);
      features.add(sums + (column - 1) * MEASURES + measure, sign * value * OWN_INPUT);
    });
  });
}

/** An input for each claim so far: the first, the second and so on. */
export function addClaim(features: Features, place: number, earlierClaims: number): void {
  features.add(inputsFor(place) + earlierClaims);
}

/** Columns 2 and 12 are alike, and so on, so a mirrored board is worth the same. */
export function featuresOf(state: State, last: Seat, isMirrored = false): Features {
  const features = new Features();
  const claims = state.banked.map(() => 0);
  features.add(VARIANTS.indexOf(state.options.variant));
  for (const column of COLUMNS) {
    const cones = conesIn(state, last, column);
    addColumn(features, isMirrored ? 14 - column : column, cones);
    const owner = cones.indexOf(heightOf(column));
    if (owner >= 0) addClaim(features, owner, claims[owner]!++);
  }
  return features;
}
