import type { Seat } from '../../../engine/game.ts';
import type { Numbers } from '../edition/types.ts';
import type { PublicFacts } from '../types.ts';
import { CONTROL } from './control.ts';
import { CORE } from './core.ts';
import { FUN } from './fun.ts';
import type { Abilities, Course, Hooks } from './hooks.ts';
import { SUPPORT } from './support.ts';

export const ABILITIES: Abilities = { ...CORE, ...SUPPORT, ...CONTROL, ...FUN };

/** An ability in play. */
export interface Power {
  readonly seat: Seat;
  readonly ability: string;
  readonly hooks: Hooks;
}

type Roster = readonly (readonly Power[])[];
type Lineup = Pick<PublicFacts, 'edition' | 'cast'>;

// A state is plain data, so its hooks are kept beside it. Its clones and views share the cast.
const rosters = new WeakMap<Lineup['cast'], Roster>();

export function powersOf({ edition, cast }: Lineup, seat: Seat): readonly Power[] {
  let roster = rosters.get(cast);
  if (!roster) {
    roster = cast.map((character, index) =>
      Object.entries(edition.characters[character]!.abilities).map(([ability, numbers]) => ({
        seat: index + 1,
        ability,
        hooks: ABILITIES[ability]!(numbers as Numbers),
      })),
    );
    rosters.set(cast, roster);
  }
  return roster[seat - 1] ?? [];
}

export const powerOf = (race: Lineup, seat: Seat, ability: string): Power =>
  powersOf(race, seat).find((power) => power.ability === ability)!;

const USUAL_COURSE: Course = { turnsRound: false, finishes: true };

/** The ability that gives a piece a course of its own, if it has one. */
export const navigatorOf = (race: Lineup, seat: Seat): Power | undefined =>
  powersOf(race, seat).find(({ hooks }) => hooks.course);

export const courseOf = (race: Lineup, seat: Seat): Course =>
  navigatorOf(race, seat)?.hooks.course ?? USUAL_COURSE;
