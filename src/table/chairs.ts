// Chairs alternate between the teams, as seats do. A game without teams counts as one team.
import { alternate, byTeam } from '../engine/seating.ts';
import { botIn, guestIn, type Occupant } from './entries.ts';
import { refusal } from './refusals.ts';

export type Chair = Occupant | null;

/** For each seat, the index of its chair, if the last game has settled that. Newcomers go last. */
export function rotatedOrder(chairs: readonly Chair[], teams: number): number[] | undefined {
  if (chairs.every((chair) => chair?.turn === undefined)) return undefined;
  const turnOf = (chair: number): number => chairs[chair]?.turn ?? Number.MAX_SAFE_INTEGER;
  const sooner = (a: number, b: number): number => turnOf(a) - turnOf(b);
  const inTurn = byTeam([...chairs.keys()], teams).map((team) => team.toSorted(sooner));
  return alternate(inTurn.toSorted((a, b) => sooner(a[0]!, b[0]!)));
}

/** Everyone stays in their team as far as they fit. Free chairs go first, then bots, never people. */
export function rearrange(
  chairs: readonly Chair[],
  teamsBefore: number,
  { players, teams }: { players: number; teams: number },
): Chair[] {
  const before = byTeam(chairs, teamsBefore);
  const resized = Array.from({ length: Math.max(teams, teamsBefore) }, (_, team) =>
    resize(before[team] ?? [], team < teams ? players / teams : 0),
  );
  const after = alternate(resized.slice(0, teams).map(({ kept }) => kept));
  const displaced = resized.flatMap(({ dropped }) => dropped);

  for (const person of displaced.filter(guestIn)) {
    const chair = after.includes(null) ? after.indexOf(null) : after.findLastIndex(botIn);
    if (chair < 0) throw refusal('too-many-people');
    after[chair] = person;
  }
  for (const bot of displaced.filter(botIn)) {
    if (after.includes(null)) after[after.indexOf(null)] = bot;
  }
  return after;
}

function resize(team: readonly Chair[], size: number): { kept: Chair[]; dropped: Chair[] } {
  const kept = [...team];
  const dropped: Chair[] = [];
  while (kept.length < size) kept.push(null);
  while (kept.length > size) {
    // With only people left this is −1, and the last of them goes.
    const spare = kept.includes(null) ? kept.lastIndexOf(null) : kept.findLastIndex(botIn);
    dropped.unshift(...kept.splice(spare, 1));
  }
  return { kept, dropped };
}
