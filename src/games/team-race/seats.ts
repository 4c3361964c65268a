import { seatsOf, teamOf, type Seat } from '../../engine/game.ts';
import type { Role } from './edition/types.ts';
import type { PublicFacts, TeamRaceOptions } from './types.ts';

export const MAX_SEATS = 12;
export const MAX_TEAMS = 4;
const TEAM_SIZES = [1, 2, 3, 4];

export const ROLE_ORDER: readonly Role[] = ['core', 'support', 'control'];

export const playerCounts = ({ teams }: TeamRaceOptions): number[] =>
  TEAM_SIZES.map((size) => size * teams).filter((seats) => seats <= MAX_SEATS);

interface Seating {
  readonly options: TeamRaceOptions;
  readonly racers: readonly unknown[];
}

export const areTeammates = ({ options }: Seating, a: Seat, b: Seat): boolean =>
  teamOf(a, options.teams) === teamOf(b, options.teams);

export const teammatesOf = (race: Seating, seat: Seat): Seat[] =>
  seatsOf(race.racers.length).filter((other) => areTeammates(race, seat, other));

export const seatAfter = ({ racers }: Seating, seat: Seat): Seat => (seat % racers.length) + 1;

/** Every seat, in order from this one. */
export function seatsFrom(race: Seating, first: Seat): Seat[] {
  const seats = [first];
  for (let seat = seatAfter(race, first); seat !== first; seat = seatAfter(race, seat)) {
    seats.push(seat);
  }
  return seats;
}

export function rolesFor({ teams, fun }: TeamRaceOptions, seat: Seat): readonly Role[] {
  const placeInTeam = Math.floor((seat - 1) / teams);
  const role = ROLE_ORDER[placeInTeam];
  const roles = role ? [role] : ROLE_ORDER;
  return fun && placeInTeam > 0 ? [...roles, 'fun'] : roles;
}

export function charactersFor({ edition, options, cast }: PublicFacts, seat: Seat): string[] {
  const roles = rolesFor(options, seat);
  return Object.keys(edition.characters).filter(
    (id) => roles.includes(edition.characters[id]!.role) && !cast.includes(id),
  );
}
