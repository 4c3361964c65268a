import { seatsOf, teamOf, type Game, type Seat, type Setup } from './game.ts';

/** Those who win or lose together: each team's seats, or else each seat alone. */
export function sidesOf(game: Game, { players, options }: Setup): Seat[][] {
  const sides = game.teams?.(options) ?? players;
  return seatsOf(sides).map((side) =>
    seatsOf(players).filter((seat) => teamOf(seat, sides) === side),
  );
}
