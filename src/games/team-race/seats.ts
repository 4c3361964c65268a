import { seatsOf, teamOf, type Seat } from '../../engine/game.ts';
import type { Edition, Role } from './edition/types.ts';
import type { PublicFacts, TeamRaceOptions } from './types.ts';

export const MAX_SEATS = 12;
export const TEAM_SIZES = [1, 2, 3, 4];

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

// Every move asks for one of these, so they are made once.
const ORDERS = seatsOf(MAX_SEATS).map((players) =>
  seatsOf(players).map((first) => seatsOf(players).map((n) => ((first + n - 2) % players) + 1)),
);

/** Every seat, in order from this one. */
export const seatsFrom = ({ racers }: Seating, first: Seat): readonly Seat[] =>
  ORDERS[racers.length - 1]![first - 1]!;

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

/** Of one role, or else of all but Fun. */
interface Shortage {
  readonly role?: Role;
  readonly needs: number;
  readonly has: number;
}

/** Whether the edition has too few characters to be sure of one for every seat, and which. */
export function shortageIn(
  { characters }: Edition,
  players: number,
  teams: number,
): Shortage | undefined {
  const roles = Object.values(characters).map(({ role }) => role);
  const having = (wanted: readonly Role[]): number =>
    roles.filter((role) => wanted.includes(role)).length;
  const role = ROLE_ORDER.slice(0, players / teams).find((one) => having([one]) < teams);
  if (role) return { role, needs: teams, has: having([role]) };
  const has = having(ROLE_ORDER);
  return has < players ? { needs: players, has } : undefined;
}

export function lackIn(
  edition: Edition,
  players: number,
  { teams }: TeamRaceOptions,
): string | undefined {
  const shortage = shortageIn(edition, players, teams);
  if (!shortage) return undefined;
  const { role, needs, has } = shortage;
  return role
    ? `${needs} teams need ${needs} ${role} characters, and this edition has ${has}.`
    : `${needs} players need ${needs} characters that are not fun, and this edition has ${has}.`;
}
