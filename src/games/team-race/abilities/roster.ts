import type { Seat } from '../../../engine/game.ts';
import type { Numbers } from '../edition/types.ts';
import type { PublicFacts } from '../types.ts';
import { CONTROL } from './control.ts';
import { CORE } from './core.ts';
import { FUN } from './fun.ts';
import type { Abilities, Course, Hooks } from './hooks.ts';
import { SUPPORT } from './support.ts';

const ABILITIES: Abilities = { ...CORE, ...SUPPORT, ...CONTROL, ...FUN };

/** An ability in play. */
export interface Power {
  readonly seat: Seat;
  readonly ability: string;
  readonly hooks: Hooks;
}

type Lineup = Pick<PublicFacts, 'edition' | 'cast'>;

interface Roster {
  readonly cast: Lineup['cast'];
  readonly bySeat: readonly (readonly Power[])[];
  /** In seat order. Most hooks are nobody's in any one game. */
  readonly byHook: ReadonlyMap<keyof Hooks, readonly Power[]>;
  readonly watchers: readonly Power[];
}

function makeRoster({ edition, cast }: Lineup): Roster {
  const bySeat: Power[][] = [];
  const byHook = new Map<keyof Hooks, Power[]>();
  const powers: Power[] = [];
  for (const character of cast) {
    const own: Power[] = [];
    const seat = bySeat.push(own);
    for (const [ability, numbers] of Object.entries(edition.characters[character]!.abilities)) {
      own.push({ seat, ability, hooks: ABILITIES[ability]!(numbers as Numbers) });
    }
    powers.push(...own);
  }
  for (const power of powers) {
    for (const hook of Object.keys(power.hooks) as (keyof Hooks)[]) {
      byHook.set(hook, [...(byHook.get(hook) ?? []), power]);
    }
  }
  const watchers = powers.filter(({ hooks }) => hooks.arrival ?? hooks.anyArrival ?? hooks.meeting);
  return { cast, bySeat, byHook, watchers };
}

// A state is plain data, so its hooks are kept beside it. Its clones and views share the cast.
const rosters = new WeakMap<Lineup['cast'], Roster>();
let latest: Roster | undefined;

function rosterOf(race: Lineup): Roster {
  if (latest?.cast !== race.cast) {
    latest = rosters.get(race.cast) ?? makeRoster(race);
    rosters.set(race.cast, latest);
  }
  return latest;
}

const NO_POWERS: readonly Power[] = [];

export const powersOf = (race: Lineup, seat: Seat): readonly Power[] =>
  rosterOf(race).bySeat[seat - 1] ?? NO_POWERS;

export const powersWith = (race: Lineup, hook: keyof Hooks): readonly Power[] =>
  rosterOf(race).byHook.get(hook) ?? NO_POWERS;

export const watchersOfArrivals = (race: Lineup): readonly Power[] => rosterOf(race).watchers;

export const powerOf = (race: Lineup, seat: Seat, ability: string): Power =>
  powersOf(race, seat).find((power) => power.ability === ability)!;

const USUAL_COURSE: Course = { turnsRound: false };

/** The ability that gives a piece a course of its own, if it has one. */
export const navigatorOf = (race: Lineup, seat: Seat): Power | undefined =>
  powersWith(race, 'course').find((power) => power.seat === seat);

export const courseOf = (race: Lineup, seat: Seat): Course =>
  navigatorOf(race, seat)?.hooks.course ?? USUAL_COURSE;
