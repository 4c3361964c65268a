// Follows a chain in one world, with everyone answering as is best for their own team.
import { teamOf, type Seat } from '../../../../engine/game.ts';
import type { Event } from '../../events.ts';
import { teamRace } from '../../rules.ts';
import { areTeammates } from '../../seats.ts';
import type { Move, PublicFacts, State } from '../../types.ts';
import { clone } from '../../view.ts';
import type { Judge } from './ration.ts';
import { drawIn, type World } from './worlds.ts';

/** Where a chain comes to rest. */
export interface Ending extends World {
  /** By team, from 0. */
  readonly chances: readonly number[];
}

/** A question's answers share its breadth. Once that is down to 1, no more answers are compared. */
const BREADTH = 8;

/** Whether the race waits for a turn's action or for a die of its roll. The net rates only these. */
export function isAtRest({ stack }: PublicFacts): boolean {
  const effect = stack.at(-1)!;
  if (effect.type === 'actions') return effect.left > 0;
  return effect.type === 'die' && (effect.purpose === 'forward' || effect.purpose === 'backward');
}

export const chanceFor = (seat: Seat, chances: readonly number[]): number =>
  chances[teamOf(seat, chances.length) - 1]!;

export function resultOf({ options: { teams }, winner }: State): number[] {
  return Array.from({ length: teams }, (_, team) => Number(team + 1 === teamOf(winner!, teams)));
}

/** Leaves the world as it was. */
export function tryMove(
  valuer: Judge,
  { race: before, luck }: World,
  seat: Seat,
  move: Move,
  breadth = BREADTH,
): Ending {
  const race = clone(before);
  const events: Event[] = [];
  teamRace.act(race, seat, move, events);
  valuer.spend?.(events.length);
  return follow(valuer, { race, luck }, breadth);
}

/** Uses the world up. Any draft must be over. */
export function follow(valuer: Judge, world: World, breadth = BREADTH): Ending {
  const { race, luck } = world;
  while (race.winner === null && !isAtRest(race)) {
    const next = teamRace.next(race);
    const events: Event[] = [];
    if (next.type === 'chance') {
      teamRace.resolve(race, drawIn(world, next.bag), events);
    } else if (next.type === 'decide') {
      const seat = next.seats[0]!;
      const legal = teamRace.legal(race, seat);
      if (legal.length > 1 && breadth > 1) return bestEnding(valuer, world, seat, legal, breadth);
      teamRace.act(race, seat, offhand(race, seat, legal), events);
    }
    valuer.spend?.(events.length);
  }
  const chances = race.winner === null ? valuer.contestIn(race).chances : resultOf(race);
  return { race, luck, chances };
}

function bestEnding(
  valuer: Judge,
  world: World,
  seat: Seat,
  legal: readonly Move[],
  breadth: number,
): Ending {
  return legal
    .map((move) => tryMove(valuer, world, seat, move, breadth / legal.length))
    .reduce((best, ending) =>
      chanceFor(seat, ending.chances) >= chanceFor(seat, best.chances) ? ending : best,
    );
}

/** With no thought: decline or roll, which come last, and give what must be given to a teammate. */
function offhand(race: State, seat: Seat, legal: readonly Move[]): Move {
  const last = legal.at(-1)!;
  if (!last.cards) return last;
  return legal.find(({ target }) => areTeammates(race, seat, target!)) ?? last;
}
