// Seats alternate between the teams. A game without teams counts as one team.
import type { Game, Setup } from './game.ts';
import { shuffled, type Random } from './random.ts';

export const teamCount = (game: Game, { options }: Setup): number => game.teams?.(options) ?? 1;

export const byTeam = <Item>(items: readonly Item[], teams: number): Item[][] =>
  Array.from({ length: teams }, (_, team) => items.filter((_, at) => at % teams === team));

export const alternate = <Item>(teams: readonly (readonly Item[])[]): Item[] =>
  teams[0]!.flatMap((_, row) => teams.map((team) => team[row]!));

/**
 * For each seat, the index of its chair in the lobby. Team-mates stay together. Dice proofs depend
 * on how it uses `random`.
 */
export function drawOrder(players: number, teams: number, random: Random): number[] {
  const chairs = byTeam([...Array(players).keys()], teams);
  const inTurn = teams > 1 ? shuffled(chairs, random) : chairs;
  return alternate(inTurn.map((team) => shuffled(team, random)));
}
