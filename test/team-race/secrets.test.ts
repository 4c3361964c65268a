// Each step of a game is also taken in a second world, where every card that a viewer can't see
// has been dealt again. The viewer must not be able to tell the two apart, before it or after.
import { expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { pick, shuffled } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { position } from './position.ts';
import { randomGame, take } from './random-game.ts';

function redealt(state, viewer, random) {
  const world = teamRace.clone(state);
  const piles = world.racers.flatMap(({ hand, faceDown }, index) =>
    index + 1 === viewer ? [faceDown] : [hand, faceDown],
  );
  piles.push(world.deck);
  const cards = shuffled(piles.flat(), random);
  for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
  return world;
}

function shown(state, viewer, events = []) {
  const match = new Match(teamRace, state);
  return JSON.stringify([
    { ...match.view(viewer), edition: undefined },
    match.next().type,
    match.asked(),
    viewer && match.legal(viewer),
    events.map((event) => teamRace.seen(event, viewer)),
  ]);
}

/** The choices in the other world that the rules say must look like this one. */
function lookalikes(world, { seat, choice }, viewer, events, isDrawnByViewer) {
  if (!seat) {
    const { bag } = teamRace.next(world);
    const isSecret = choice in world.edition.deck && !isDrawnByViewer;
    return isSecret ? bag : bag.filter((outcome) => outcome === choice);
  }
  const isPrivateGift =
    events[1]?.type === 'give' &&
    events[2]?.type !== 'overflow' &&
    ![seat, choice.target].includes(viewer);
  const text = (move) =>
    teamRace.moves.format(isPrivateGift ? { ...move, cards: undefined } : move);
  const moves = teamRace.legal(world, seat).filter((move) => text(move) === text(choice));
  // These two show a whole hand.
  const showsHand = ['support-2b', 'support-6b', 'control-6a'].includes(choice.name);
  return showsHand && seat !== viewer ? [] : moves;
}

test("no step tells a viewer anything of others' hands or the deck", () => {
  const random = seededRandom('worlds');
  const differing = new Set();
  const tables = [{ players: 4 }, { players: 8 }, { players: 12, teams: 3 }];
  for (const [seed, table] of [...tables, tables[1]].entries()) {
    for (const step of randomGame(table, seed)) {
      const { match, seat, choice } = step;
      const viewer = random(table.players + 1) || null;
      const world = redealt(match.state, viewer, random);
      expect(shown(world, viewer)).toBe(shown(match.state, viewer));

      const after = teamRace.clone(match.state);
      const events = take(after, seat, choice);
      const handSize = ({ racers }) => racers[viewer - 1]?.hand.length;
      const options = lookalikes(world, step, viewer, events, handSize(after) !== handSize(world));
      if (options.length === 0) continue;
      const otherEvents = take(world, seat, pick(options, random));
      expect(shown(world, viewer, otherEvents)).toBe(shown(after, viewer, events));
      events.forEach((event, index) => {
        if (String(event.cards) !== String(otherEvents[index].cards)) differing.add(event.type);
      });
    }
  }
  expect(differing).toEqual(new Set(['draw', 'give', 'steal']));
});

test('a draw is shown to its player, and a gift or a theft to both parties', () => {
  const race = position({
    cast: { 1: 'core-4b control-3a' },
    at: { 2: 50 },
    hands: { 2: 'clumsy' },
    marks: { 4: 1 },
  });
  race.roll(3).play('1: use control-3a on 2', '1: use core-4b with clumsy on 4').roll(1).roll(3);
  const whoSees = (type) => {
    const event = race.events.find((event) => event.type === type);
    return [null, 1, 2, 3, 4].filter((viewer) => teamRace.seen(event, viewer).cards);
  };
  expect(['steal', 'give', 'draw'].map(whoSees)).toEqual([[1, 2], [1, 4], [3]]);
});

test('not even its owner sees a card that is face down', () => {
  const lay = (card) => {
    const hands = { 1: 'purify purify purify double double' };
    const race = position({ cast: { 1: 'fun-1' }, at: { 1: 76 }, hands });
    race.play('1: roll', 'die 2', `card ${card}`);
    return shown(race.match.state, 1, race.events);
  };
  expect(lay('clumsy')).toBe(lay('stand-firm'));
});
