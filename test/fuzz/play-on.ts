import { expect } from 'vitest';
import { seatsOf } from '../../src/engine/game.ts';
import { formatEntry, Match } from '../../src/engine/match.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';

/** Replays some entries and makes more at random, all through the notation. Returns them all. */
export function playOn({ game, narrate, draw }, setup, { past = [], steps, seed = 1 }) {
  const random = seededRandom(seed);
  const names = seatsOf(setup.players).map(String);
  const match = Match.start(game, setup);
  const entries = [...past];
  for (const entry of past) match.play(entry);

  for (let step = 0; step < steps && !match.result().over; step++) {
    const next = match.next();
    const seat = next.type === 'decide' ? pick(next.seats, random) : null;
    const choices = seat === null ? next.bag : game.legal(match.state, seat);
    if (choices.length === 0) throw new Error(`The game is stuck after ${entries.join(', ')}.`);
    const notation = seat === null ? game.outcomes : game.moves;
    entries.push(formatEntry(seat, notation.format(pick(choices, random))));
    for (const event of match.play(entries.at(-1))) narrate(event, names, setup.edition);
  }

  expect(draw(match.view(null), names).join('\n')).not.toMatch(/undefined|NaN|\[native code/);
  // A number that has gone wrong would come back as `null`.
  expect(JSON.parse(JSON.stringify(match.state))).toEqual(match.state);
  return entries;
}
