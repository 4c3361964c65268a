// The board's logic, without a browser.
import { describe, expect, test } from 'vitest';
import { seatsOf } from '../../src/engine/game.ts';
import { Match } from '../../src/engine/match.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import {
  choicesIn,
  NO_PICKS,
  touchCard,
  touchTarget,
  touchWay,
} from '../../src/games/team-race/board/choosing.ts';
import {
  eventsAfter,
  landingsOf,
  likeliestTarget,
  outcomeOf,
} from '../../src/games/team-race/board/previews.ts';
import { sceneOf } from '../../src/games/team-race/board/scene.ts';
import { leaderOf, progressOf } from '../../src/games/team-race/board/standings.ts';
import { stage } from '../../src/games/team-race/board/staging.ts';
import { huddle, layoutOf, spotsOf } from '../../src/games/team-race/board/track/layout.ts';
import { stretchOf } from '../../src/games/team-race/board/track/stretch.ts';
import { questionIn } from '../../src/games/team-race/board/tray/question.ts';
import { sorted } from '../../src/games/team-race/cards.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { GAP, inEnglish } from './english.ts';
import { position } from './position.ts';

const { format, parse } = teamRace.moves;

/** Each decision of some random games, before it is made and with all that follows from it. */
function* decisions(players, seeds) {
  for (const seed of seeds) {
    const random = seededRandom(seed);
    const options = { teams: players > 8 ? 3 : 2, characters: 'random', fun: true };
    const match = Match.start(teamRace, { players, options, rules: 1 });
    match.drawChance(random);
    while (!match.result().over) {
      const before = match.clone();
      const [seat] = match.asked();
      const events = match.decide(seat, pick(match.legal(seat), random));
      for (let next = match.next(); next.bag; next = match.next()) {
        teamRace.resolve(match.state, pick(next.bag, random), events);
      }
      yield { before, seat, events, after: match };
    }
  }
}

test('showing a move event by event ends at the position that the server sends', () => {
  const shown = ({ racers, deck, discards, played, turn, active, winner }) =>
    JSON.stringify([
      racers.map((racer) => ({ ...racer, hops: 0 })),
      [deck, discards, played, turn, active, winner],
    ]);
  for (const { before, seat, events, after } of decisions(12, ['a', 'b', 'c'])) {
    for (const viewer of [seat, 1, null]) {
      const seen = events.map((event) => teamRace.seen(event, viewer));
      const [staged, sent] = [seen.reduce(stage, before.view(viewer)), after.view(viewer)];
      if (shown(staged) !== shown(sent)) expect(shown(staged)).toBe(shown(sent));
    }
  }
});

/** Every state of the controls that touches can lead to, and every move that they can make. */
function explore(legal, hand) {
  const moves = new Set();
  const states = new Map([[JSON.stringify(NO_PICKS), NO_PICKS]]);
  const screens = [];
  for (const picks of states.values()) {
    const choices = choicesIn(legal, hand, picks);
    screens.push({ ...choices, picks, hand });
    const touches = [
      ...[...choices.finals, choices.otherwise ?? []].flat().map((move) => ({ move })),
      ...hand.map((card, index) => touchCard(choices, picks, index, card)),
      ...[...choices.otherWays.keys()].map((way) => touchWay(choices, picks, way)),
      ...[...choices.targets.keys()].map((target) => touchTarget(choices, picks, target)),
      ...choices.amounts.map((amount) => ({ picks: { ...picks, amount } })),
    ];
    for (const touch of touches) {
      if (touch.move) moves.add(format(touch.move));
      else states.set(JSON.stringify(touch.picks), touch.picks);
    }
  }
  return { moves, screens };
}

test('touches reach every legal move and no other, by few buttons and with whole questions', () => {
  const players = seatsOf(8).map((seat) => ({ seat, name: `P${seat}` }));
  const kinds = new Map();
  for (const { before, seat } of decisions(8, [...'abcdefghijkl'])) {
    const legal = teamRace.legal(before.state, seat);
    const names = new Set(legal.map(({ verb, name }) => (verb === 'use' ? name : verb)));
    const { type, moment } = before.state.stack.at(-1);
    const kind = [type, moment, ...names].join();
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    if (kinds.get(kind) > 6) continue;

    const view = before.view(seat);
    const { moves, screens } = explore(legal, sorted(view.racers[seat - 1].hand));
    expect([...moves].sort()).toEqual(legal.map(format).sort());
    const scene = sceneOf({
      view,
      legal,
      players: players.with(seat - 1, { seat, name: 'Me', you: true }),
    });
    for (const screen of screens) {
      expect(screen.finals.length + screen.otherWays.size).toBeLessThanOrEqual(2);
      const hasPicked = screen.picks.cards.length > 0 || screen.picks.way !== undefined;
      const chooser = { ...screen, hasPicked, landingsOf: (move) => landingsOf(view, seat, move) };
      expect(inEnglish(questionIn(scene, chooser))).not.toMatch(GAP);
    }
  }
  expect(kinds.size).toBeGreaterThan(35);
});

describe('a preview', () => {
  const preview = ({ match }, move) =>
    landingsOf(match.view(1), 1, parse(move)).map(({ seat, square }) => `${seat} on ${square}`);

  test('follows a shift, and takes a Stand Firm for declined', () => {
    const race = position({
      at: { 2: 20 },
      shifts: { 17: -5 },
      hands: { 1: 'setback-3', 2: 'stand-firm' },
    });
    expect(preview(race, 'play setback-3 on 2')).toEqual(['2 on 12']);
  });

  test('has the abilities that must act', () => {
    const race = position({
      cast: { 1: 'support-5', 3: 'fun-3' },
      at: { 2: 16, 3: 12 },
      hands: { 1: 'advance+2' },
    });
    expect(preview(race, 'play advance+2 on 3')).toEqual(['3 on 25']);
  });

  test('is told in words, without the cards that it made up', () => {
    const { match } = position({ marks: { 3: 2 }, hands: { 1: 'advance+2' } });
    const events = eventsAfter(match.view(1), 1, parse('play advance+2 on 1'));
    expect(outcomeOf(events, { view: match.view(1), names: ['Ann'] }).map(inEnglish)).toEqual([
      'Ann plays Advance +2.',
      'Ann moves from 1 to 3: Advance +2.',
      'Ann draws 2 cards.',
    ]);
  });

  test('promises nothing of the die', () => {
    expect(preview(position(), 'roll')).toEqual([]);
  });
});

test.each([
  ['advance+1', 3],
  ['double', 3],
  ['setback-1', 4],
  ['clumsy', 4],
])('with %s in hand, the keyboard starts on seat %i', (card, seat) => {
  const { match } = position({ at: { 1: 5, 2: 9, 3: 20, 4: 30 }, hands: { 1: card } });
  const { targets } = choicesIn(teamRace.legal(match.state, 1), [card], { cards: [0] });
  expect(likeliestTarget(match.view(1), 1, targets)).toBe(seat);
});

test('the lead and the progress go by what is left of each course', () => {
  const viewAt = (at) => position({ cast: { 2: 'fun-2c' }, at }).match.view(null);
  const view = viewAt({ 1: 67, 2: 100 });
  expect(leaderOf(view)).toBe(1);
  expect([2, 3].map((seat) => progressOf(view, seat))).toEqual([0.5, 0]);
  expect(leaderOf(viewAt({ 1: 8, 3: 8 }))).toBeUndefined();
});

test.each([
  [100, 10],
  [20, 20],
  [21, 4],
  [57, 7],
  [400, 4],
])('a road of %i squares in rows of %i is unbroken, and within the picture', (length, width) => {
  const layout = layoutOf({ length, width, marks: {}, shifts: {} }, { width: 375, height: 500 });
  const ends = seatsOf(length).map((square) => {
    const { x, y } = layout.centreOf(square);
    expect(Math.min(x, y, layout.width - x, layout.height - y)).toBeGreaterThan(40);
    const { line } = stretchOf(layout, square);
    const [, startX, startY, way, to] = /^M(\S+) ([\d.]+).*([HV])([\d.]+)$/.exec(line);
    return { start: { H: startX, V: startY }, way, to };
  });
  const gaps = ends
    .slice(1)
    .filter(({ start }, index) => start[ends[index].way] !== ends[index].to);
  expect(gaps).toEqual([]);
});

describe('on a phone', () => {
  const space = { width: 375, height: 360 };
  const layout = layoutOf(ORIGINAL.track, space);
  const pixels = Math.min(space.width / layout.width, space.height / layout.height);
  const PIECE = 84;

  function checkReadable(spots) {
    for (const { x, y, scale } of spots) {
      expect(PIECE * scale * pixels).toBeGreaterThan(20);
      expect(Math.min(x, y, layout.width - x)).toBeGreaterThanOrEqual((PIECE * scale) / 2);
      const near = spots.filter((spot) => Math.hypot(spot.x - x, spot.y - y) < 0.9 * PIECE * scale);
      expect(near).toHaveLength(1);
    }
  }

  test.each([10, 55, 91, 100])(
    'six pieces on square %i neither hide nor leave the track',
    (square) => {
      checkReadable(huddle(layout, square, 6));
    },
  );

  test('twelve pieces line up side by side at the start', () => {
    checkReadable(
      spotsOf(
        layout,
        seatsOf(12).map(() => ({ place: 1, square: 1 })),
      ),
    );
  });
});
