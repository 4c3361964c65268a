// What the net is told of a whole position. Racers and teams count from 0 here.
import { squaresToGo } from '../../forecast.ts';
import { rowOf, squareAt } from '../../track.ts';
import type { State } from '../../types.ts';

export interface TeamStanding {
  /** The racer with the least way to go. */
  leader: number;
  /** The next least way to go, if the team has a second racer. */
  secondToGo: number;
  /** The best placed racer of any other team. */
  rival: number;
  cards: number;
}

export interface Standings {
  /** By racer. */
  readonly toGo: readonly number[];
  readonly rows: readonly number[];
  readonly teams: readonly TeamStanding[];
  readonly cards: number;
}

/** In plain loops, since a search asks for it at every leaf. */
export function standingsOf(race: State): Standings {
  const { track } = race.edition;
  const toGo: number[] = [];
  const rows: number[] = [];
  const teams: TeamStanding[] = [];
  let cards = 0;
  for (let racer = 0; racer < race.racers.length; racer++) {
    const { place, hand } = race.racers[racer]!;
    const left = squaresToGo(race, racer + 1);
    toGo.push(left);
    rows.push(rowOf(track, squareAt(track, place)));
    cards += hand.length;
    if (racer < race.options.teams) {
      teams.push({ leader: racer, secondToGo: Infinity, rival: -1, cards: hand.length });
      continue;
    }
    const team = teams[racer % teams.length]!;
    team.cards += hand.length;
    team.secondToGo = Math.min(team.secondToGo, Math.max(left, toGo[team.leader]!));
    if (left < toGo[team.leader]!) team.leader = racer;
  }
  for (const team of teams) {
    for (const { leader } of teams) {
      const isAhead = team.rival < 0 || toGo[leader]! < toGo[team.rival]!;
      if (leader !== team.leader && isAhead) team.rival = leader;
    }
  }
  return { toGo, rows, teams, cards };
}
