// One training race, as a chain of positions to learn from.
import type { Seat, Setup } from '../../../engine/game.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { follow, isAtRest } from '../bots/search/chain.ts';
import { mean } from '../bots/search/weigh.ts';
import { sampleLuck } from '../bots/search/worlds.ts';
import type { Valuer } from '../bots/value/valuer.ts';
import { teamRace } from '../rules.ts';
import { FACES } from '../stack/turn.ts';
import type { State, TeamRaceOptions } from '../types.ts';
import { clone, viewOf } from '../view.ts';
import type { Policy } from './policies.ts';

/** A position at rest, or the end. */
export interface Step {
  readonly race: State;
  /** What the die, or a move made to explore, gave each team before the next step. */
  readonly windfall: number[];
  next?: Step;
}

interface Practice {
  readonly valuer: Valuer;
  readonly policy: Policy;
  readonly random: Random;
}

/** Poor players can hold each other back for ever. */
const MOST_ROUNDS = 60;

/** Returns every step that has a next one. */
export function playRace(setup: Setup<TeamRaceOptions>, practice: Practice): Step[] {
  const race = teamRace.setup(setup);
  const steps: Step[] = [];
  for (;;) {
    const next = teamRace.next(race);
    const isStep = next.type === 'over' || isAtRest(race);
    if (isStep) steps.push(stepAfter(steps.at(-1), race));
    if (next.type === 'over' || race.turn > MOST_ROUNDS * setup.players) return steps.slice(0, -1);

    if (next.type === 'chance' && !isStep) {
      teamRace.resolve(race, pick(next.bag, practice.random), []);
      continue;
    }
    const gains =
      next.type === 'chance' ? roll(race, practice) : decide(race, next.seats[0]!, practice);
    gains.forEach((gain, team) => (steps.at(-1)!.windfall[team]! += gain));
  }
}

function stepAfter(last: Step | undefined, race: State): Step {
  const step = { race: clone(race), windfall: Array<number>(race.options.teams).fill(0) };
  if (last) last.next = step;
  return step;
}

/** Returns what the face gave each team, beside the mean of all six. */
function roll(race: State, { valuer, random }: Practice): readonly number[] {
  const luck = sampleLuck(random);
  const byFace = FACES.map((face) => {
    const rolled = clone(race);
    teamRace.resolve(rolled, face, []);
    return follow(valuer, { race: rolled, luck }, 1).chances;
  });
  const at = random(FACES.length);
  teamRace.resolve(race, FACES[at]!, []);
  return byFace[at]!.map((chance, team) => chance - mean(byFace.map((other) => other[team]!)));
}

function decide(race: State, seat: Seat, { valuer, policy, random }: Practice): readonly number[] {
  const legal = teamRace.legal(race, seat);
  const { move, gains } =
    legal.length === 1
      ? { move: legal[0]!, gains: [] }
      : policy({ seat, legal, view: () => viewOf(race, seat), random }, valuer);
  teamRace.act(race, seat, move, []);
  return gains;
}
