import { Match } from '../../src/engine/match.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { lootOf } from '../../src/games/gangsters-dilemma/goods.ts';
import { gangstersDilemma } from '../../src/games/gangsters-dilemma/rules.ts';

/**
 * The first round, with seat 1 as the cop and demands that nobody is near. `has` gives seats other
 * holdings than their gin and $1, such as `{ 2: { art: 1, cash: 3 } }`.
 */
export function position({
  players = 4,
  compact = false,
  cop = 1,
  demands = ['3crate', '3art', '3jewel'],
  has = {},
  edition = undefined,
  ...facts
} = {}) {
  const setup = { players, options: { compact }, rules: 1, edition };
  const match = Match.start(gangstersDilemma, setup);
  for (const entry of [`cop ${cop}`, ...demands.map((id) => `demand ${id}`)]) match.play(entry);
  for (const [seat, { cash = 0, score = 0, ...loot }] of Object.entries(has)) {
    match.state.players[seat - 1] = { cash, score, loot: lootOf(loot) };
  }
  Object.assign(match.state, facts);

  const events = [];
  const play = (...entries) => {
    for (const entry of entries) events.push(...match.play(entry));
    return self;
  };
  const self = {
    match,
    events,
    play,
    /** One for each seat: a gangster's location, or the cop's two. */
    plan: (...plans) =>
      play(
        ...plans.map(
          (plan, at) => `${at + 1}: ${plan.length ? `patrol ${plan.join(' ')}` : `visit ${plan}`}`,
        ),
      ),
    /** The answers of seats 2, 3 and so on. */
    answer: (...answers) => play(...answers.map((answer, at) => `${at + 2}: ${answer}`)),
    asked: () => match.asked(),
    legal: (seat) => match.legal(seat),
    view: (viewer = null) => match.view(viewer),
    /** A seat's holdings, without the zeros. */
    has(seat) {
      const { loot, ...rest } = match.view(null).players[seat - 1];
      return Object.fromEntries(Object.entries({ ...loot, ...rest }).filter(([, count]) => count));
    },
  };
  return self;
}

/** Yields each entry of a random game with its events, and the match as it then stands. */
export function* randomGame(players, compact, seed) {
  const random = seededRandom(seed);
  const match = Match.start(gangstersDilemma, { players, options: { compact }, rules: 1 });
  for (let next = match.next(); next.type !== 'over'; next = match.next()) {
    const seat = next.seats && pick(next.seats, random);
    const entry = seat
      ? `${seat}: ${pick(match.legal(seat), random)}`
      : gangstersDilemma.outcomes.format(pick(next.bag, random));
    yield { entry, events: match.play(entry), match };
  }
}

export const TABLES = [3, 4, 5, 6, 7]
  .map((players) => ({ players, compact: false }))
  .concat([3, 4, 5].map((players) => ({ players, compact: true })));

/** What a bot or the coach is given when the seat is asked. */
export const decisionOf = (match, seat) => ({
  seat,
  legal: gangstersDilemma.legal(match.state, seat),
  view: () => match.view(seat),
  random: seededRandom('decision'),
});
