import { Match } from '../../src/engine/match.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';

export const TABLES = [2, 3, 4].flatMap((teams) =>
  teamRace
    .playerCounts({ teams })
    .flatMap((players) => [false, true].map((fun) => ({ players, teams, fun }))),
);

const MAX_STEPS = 20_000;

/**
 * Yields the one match before each step of a random game. It is then taken, and its events are added
 * to the list that came with it. `seat` is missing for a step of chance.
 */
export function* randomGame({ players, teams = 2, fun = true, edition }, seed, limit = MAX_STEPS) {
  const random = seededRandom(seed);
  const options = { teams, characters: 'random', fun };
  const match = Match.start(teamRace, { players, options, rules: 1, edition });
  const events = [];
  for (let step = 0; step < limit && !match.result().over; step++) {
    const { bag, seats: [seat] = [] } = match.next();
    const choices = bag ?? teamRace.legal(match.state, seat);
    if (choices.length === 0) throw new Error(`Seed ${seed} has no way on at step ${step}.`);
    const choice = pick(choices, random);
    yield { match, seat, choice, events };
    take(match.state, seat, choice, events);
  }
}

export function take(state, seat, choice, events = []) {
  if (seat) teamRace.act(state, seat, choice, events);
  else teamRace.resolve(state, choice, events);
  return events;
}

/** Plays a random game out, showing `check` every state. */
export function playedOut(table, seed, { check, limit } = {}) {
  let last;
  for (last of randomGame(table, seed, limit)) check?.(last.match.state);
  check?.(last.match.state);
  return last;
}
