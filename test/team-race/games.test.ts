// What holds throughout seeded random games.
import { describe, expect, test } from 'vitest';
import { pick, shuffled } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { readEdition } from '../../src/games/team-race/edition/read.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { NUMBERS } from './position.ts';
import { playedOut, randomGame, TABLES, take } from './random-game.ts';

const bytes = (value) => JSON.stringify(value);

/** Throws unless every card is in just one place, and hands and pieces are within their bounds. */
function checkState({ edition, deck, discards, played, racers }) {
  const left = { ...edition.deck };
  const piles = racers.flatMap((racer) => [racer.hand, racer.faceDown, racer.double, racer.clumsy]);
  for (const pile of [deck, discards, played, ...piles]) {
    for (const card of pile ?? []) left[card]--;
  }
  for (const card in left) if (left[card] !== 0) expect(left[card], `missing ${card}`).toBe(0);
  for (const { hand, place } of racers) {
    if (hand.length > edition.handLimit) expect.fail(`a hand of ${hand.length}`);
    if (!(place >= 1 && place < 2 * edition.track.length)) expect.fail(`a piece at ${place}`);
  }
}

describe('with the original edition', () => {
  const gamesAt = new Map();
  function games(table) {
    const play = (seed) => playedOut(table, bytes([table, seed]), { check: checkState });
    if (!gamesAt.has(table)) gamesAt.set(table, [1, 2, 3].map(play));
    return gamesAt.get(table);
  }

  test.each(TABLES)('$players seats in $teams teams, fun $fun: a whole team wins', (table) => {
    for (const { match, events } of games(table)) {
      const { seat } = events.at(-1);
      const team = Array.from(
        { length: table.players / table.teams },
        (_, index) => ((seat - 1) % table.teams) + 1 + index * table.teams,
      );
      expect(events.at(-1).type).toBe('win');
      expect(match.result()).toEqual({ over: true, winners: team });
      expect(new Set(match.view(null).cast).size).toBe(table.players);
    }
  });

  test('all 44 abilities act, every card is played, and the move cap is never hit', () => {
    const counted = TABLES.flatMap(games).flatMap(({ events }) => events.map(teamRace.countAs));
    expect(Object.keys(NUMBERS)).toHaveLength(44);
    expect(new Set(counted.filter(Boolean))).toEqual(
      new Set([...Object.keys(NUMBERS), ...Object.keys(ORIGINAL.deck)]),
    );
  });

  test('a game that is saved whenever a chain waits goes on the same', () => {
    let saved, last;
    let saves = 0;
    const savedEvents = [];
    for (last of randomGame({ players: 12, teams: 3 }, 'saved')) {
      const { match, seat, choice } = last;
      saved ??= teamRace.clone(match.state);
      if (seat && seat !== match.state.active) {
        saved = JSON.parse(bytes(saved));
        saves++;
      }
      take(saved, seat, choice, savedEvents);
    }
    expect(saves).toBeGreaterThan(50);
    expect(bytes([saved, savedEvents])).toBe(bytes([last.match.state, last.events]));
  });
});

/** An edition whose characters have any abilities, and whose numbers are often at their limits. */
function wildEdition(random) {
  const between = (least, most) => pick([least, most, least + random(most - least + 1)], random);
  const distance = () => (random(3) ? between(-4, 4) : between(-99, 99));
  const times = (count, make) => Array.from({ length: count }, make);
  const some = (make) => [...new Set(times(between(1, 6), make))];
  const face = () => between(1, 6);
  const few = () => between(1, 9);
  const makers = {
    faces: () => some(face),
    upFace: face,
    downFace: face,
    fewer: face,
    byFace: () => times(6, distance),
    byMarks: () => times(3, few),
    self: distance,
    other: distance,
    choices: () => some(distance),
    multiple: () => between(2, random(2) ? 9 : 99),
    marks: () => between(1, 3),
  };
  const number = (name) => makers[name]?.() ?? (name.endsWith('Percent') ? between(0, 100) : few());
  const mapKeys = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));
  const numbersOf = (id) => (random(2) ? NUMBERS[id] : mapKeys(Object.keys(NUMBERS[id]), number));

  const length = between(20, 400);
  const squares = () => times(between(0, length), () => 2 + random(length - 2));
  const handLimit = few();
  const cards = [...Object.keys(ORIGINAL.deck), 'advance+99', 'setback-99', 'everyone-99'];
  const mostCopies = pick([0, 1, 4, 9], random);
  return {
    format: 1,
    track: {
      length,
      width: between(4, 20),
      marks: mapKeys(squares(), makers.marks),
      shifts: mapKeys(squares(), distance),
    },
    deck: mapKeys(cards, () => between(0, mostCopies)),
    startingHand: between(0, handLimit),
    handLimit,
    actions: between(0, 9),
    exactFinish: random(2) === 0,
    shiftsResolve: random(2) === 0,
    characters: mapKeys(Object.keys(ORIGINAL.characters), (id) => ({
      role: ORIGINAL.characters[id].role,
      abilities: mapKeys(
        shuffled(Object.keys(NUMBERS), random).slice(0, pick([0, 2, 5, 12, 44], random)),
        numbersOf,
      ),
    })),
  };
}

test.each([0, 1])('wild editions, batch %i, always have a way on', (batch) => {
  for (let game = 0; game < 30; game++) {
    const seed = `wild ${batch} ${game}`;
    const random = seededRandom(seed);
    const table = { ...pick(TABLES, random), edition: readEdition(wildEdition(random)) };
    expect(() => playedOut(table, seed, { check: checkState, limit: 400 }), seed).not.toThrow();
  }
});
