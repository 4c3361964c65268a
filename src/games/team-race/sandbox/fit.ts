// A situation outlives the draft that it was made for, so it is fitted to the edition at each use.
import { seatsOf, type Seat } from '../../../engine/game.ts';
import { MOST_DICE } from '../../../ui/sandbox.ts';
import { clamp } from '../board/track/layout.ts';
import type { Edition } from '../edition/types.ts';
import { teamRace } from '../rules.ts';
import { playerCounts, rolesFor } from '../seats.ts';
import { FACES } from '../stack/turn.ts';
import type { TeamRaceOptions } from '../types.ts';
import { turnsRound, withCharacter, type Placing, type RaceSituation } from './situation.ts';

/** What storage gives back may be anything. */
type Kept<Shape> = { readonly [Field in keyof Shape]?: unknown };

const listIn = (kept: unknown): unknown[] => (Array.isArray(kept) ? kept : []);

const numberIn = (kept: unknown, least: number, most: number): number =>
  Number.isInteger(kept) ? clamp(kept as number, least, most) : least;

const optionsOf = (teams: number): TeamRaceOptions => ({ teams, characters: 'draft', fun: false });

/** The tables of this many teams that the edition has a character for every seat of. */
export const tableSizes = ({ characters }: Edition, teams: number): number[] =>
  playerCounts(optionsOf(teams)).filter((players) => players <= Object.keys(characters).length);

/** A piece that stood on the place where it wins would have won already. */
export const squaresOpenTo = (
  { track }: Edition,
  { isHomeward }: Pick<Placing, 'isHomeward'>,
): [least: number, most: number] => (isHomeward ? [2, track.length] : [1, track.length - 1]);

/** A seat that can't have the character it wants gets a free one, of its usual role if possible. */
function castFor({ characters }: Edition, teams: number, wanted: readonly unknown[]): string[] {
  const ids = Object.keys(characters);
  const free = new Set(ids.filter((id) => !wanted.includes(id)));
  function standIn(seat: Seat): string {
    const roles = rolesFor(optionsOf(teams), seat);
    const id = [...free].find((id) => roles.includes(characters[id]!.role)) ?? [...free][0]!;
    free.delete(id);
    return id;
  }
  return wanted.map(
    (id, index) =>
      ids.find((known) => known === id && wanted.indexOf(id) === index) ?? standIn(index + 1),
  );
}

function placingOf(edition: Edition, character: string, kept: Kept<Placing>): Placing {
  const isHomeward = kept.isHomeward === true && turnsRound(edition, character);
  const cards = Object.keys(edition.deck).filter((card) => edition.deck[card]! > 0);
  return {
    character,
    square: numberIn(kept.square, ...squaresOpenTo(edition, { isHomeward })),
    isHomeward,
    hand: listIn(kept.hand)
      .flatMap((held) => cards.filter((card) => card === held))
      .slice(0, edition.handLimit),
    double: kept.double === true,
    clumsy: kept.clumsy === true,
  };
}

/** The nearest situation that the edition allows. */
export function fitted(edition: Edition, kept: Kept<RaceSituation>): RaceSituation {
  const given = listIn(kept.racers).map((racer) => (racer ?? {}) as Kept<Placing>);
  const possible = teamRace.options.teams.filter((teams) => tableSizes(edition, teams).length > 0);
  const teams = numberIn(kept.teams, possible[0]!, possible.at(-1)!);
  const players = tableSizes(edition, teams).findLast((size) => size <= given.length) ?? teams;
  const racers = seatsOf(players).map((seat) => given[seat - 1] ?? {});
  const wanted = racers.map(({ character }) => character);
  const cast = castFor(edition, teams, wanted);
  return {
    teams,
    racers: racers.map((racer, index) => placingOf(edition, cast[index]!, racer)),
    first: numberIn(kept.first, 1, players),
    dice: listIn(kept.dice)
      .flatMap((die) => FACES.filter((face) => face === die))
      .slice(0, MOST_DICE),
    withBots: kept.withBots === true,
  };
}

export function featuring(
  edition: Edition,
  situation: RaceSituation,
  character: string,
): RaceSituation {
  if (!Object.hasOwn(edition.characters, character)) return situation;
  return fitted(edition, withCharacter(situation, situation.first, character));
}

/** Each racer keeps their team and their place in it, as far as the new table has those. */
export function resized(
  edition: Edition,
  situation: RaceSituation,
  teams: number,
  teamSize: number,
): RaceSituation {
  const racers = seatsOf(teams * teamSize).map((_, index) => {
    const [team, placeInTeam] = [index % teams, Math.floor(index / teams)];
    return team < situation.teams
      ? situation.racers[placeInTeam * situation.teams + team]
      : undefined;
  });
  const first = racers.indexOf(situation.racers[situation.first - 1]) + 1;
  return fitted(edition, { ...situation, teams, racers, first });
}
