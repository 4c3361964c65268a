import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { FULL_HAND, position } from './position.ts';

const start = (players, options) =>
  Match.start(teamRace, readSetup(teamRace, { players, options }));

describe('set-up', () => {
  /** The roles that each seat may pick from, when each takes the first on offer. */
  function rolesInDraft(players, options) {
    const match = start(players, { characters: 'draft', ...options });
    return Array.from({ length: players }, (_, index) => {
      const picks = match.legal(index + 1);
      match.decide(index + 1, picks[0]);
      return [...new Set(picks.map((move) => /pick (\w+)/.exec(move)[1]))].join(' ');
    });
  }

  test.each([
    [2, [2, 4, 6, 8]],
    [3, [3, 6, 9, 12]],
    [4, [4, 8, 12]],
  ])('%i teams seat %j', (teams, counts) => {
    expect(teamRace.playerCounts({ teams })).toEqual(counts);
  });

  test('a team drafts Core, Support, Control, then any', () => {
    const roles = ['core', 'support', 'control', 'core support control'];
    expect(rolesInDraft(12, { teams: 3 })).toEqual(roles.flatMap((role) => [role, role, role]));
  });

  test('anyone but a Core may be a Fun character', () => {
    const roles = ['core', 'support fun', 'control fun', 'core support control fun'];
    expect(rolesInDraft(8, { fun: true })).toEqual(roles.flatMap((role) => [role, role]));
  });

  test('characters are drawn by lot unless drafted, and none twice', () => {
    const match = start(6);
    match.play('character core-3');
    expect(match.next().bag).toEqual(['core-1', 'core-2', 'core-4', 'core-5', 'core-6']);
    const draft = start(6, { characters: 'draft' });
    draft.play('1: pick core-3');
    expect(() => draft.play('2: pick core-3')).toThrow('not legal');
  });

  test('everyone starts on 1 with two cards, and seat 1 begins', () => {
    const match = start(4);
    for (const id of ['core-1', 'core-2', 'support-1', 'support-2']) match.play(`character ${id}`);
    match.drawChance(seededRandom(1));
    expect(match.asked()).toEqual([1]);
    expect(match.view(null)).toMatchObject({
      racers: Array(4).fill({ square: 1, cards: 2 }),
      deck: 52,
    });
  });
});

describe('a turn', () => {
  test('goes round in seat order', () => {
    const race = position();
    expect([1, 2, 3, 4].map((face) => race.roll(face).turn)).toEqual([2, 3, 4, 1]);
    expect(race.at).toEqual({ 1: 2, 2: 3, 3: 4, 4: 5 });
  });

  test('has two actions, cards and abilities in any mix', () => {
    const race = position({
      cast: { 1: 'control-2b' },
      hands: { 1: 'advance+1 advance+2 double' },
    });
    race.play('1: use control-2b with advance+1 on 2', '1: play advance+2 on 1');
    expect(race.legal).toEqual(['roll']);
  });

  test('may play a card that it has just drawn', () => {
    const race = position({ hands: { 1: 'advance+1' }, marks: { 2: 1 } });
    race.play('1: play advance+1 on 1', 'card advance+4', '1: play advance+4 on 1');
    expect(race.at[1]).toBe(6);
  });

  test('offers neither Stand Firm, a discard, nor a Purify with nothing to remove', () => {
    expect(position({ hands: { 1: 'stand-firm purify' } }).legal).toEqual(['roll']);
  });
});

describe('a move', () => {
  test('draws for each question mark, then takes a shift that does not resolve', () => {
    const race = position({ marks: { 4: 2, 9: 1 }, shifts: { 4: 5, 9: 5 } }).roll(3);
    expect(race).toMatchObject({ at: { 1: 9 }, cards: { 1: 2 } });
    const types = race.events.map(({ type }) => type);
    expect(types.slice(types.indexOf('roll'))).toEqual(['roll', 'move', 'draw', 'move', 'turn']);
  });

  test('stops at square 1, and arrives there', () => {
    const race = position({
      cast: { 3: 'control-5' },
      at: { 2: 3, 3: 20 },
      hands: { 1: 'setback-4' },
    });
    expect(race.play('1: play setback-4 on 2')).toMatchObject({ at: { 2: 1 }, asked: 3 });
  });

  test('that changes no square has no arrival', () => {
    const race = position({ cast: { 3: 'control-5' }, at: { 3: 20 }, hands: { 1: 'setback-4' } });
    expect(race.play('1: play setback-4 on 2').legal).toEqual(['roll']);
  });

  test('wins for the whole team, with no exact roll', () => {
    expect(position({ at: { 1: 98 } }).roll(1).winners).toEqual([]);
    expect(position({ at: { 1: 98 } }).roll(6)).toMatchObject({ at: { 1: 100 }, winners: [1, 3] });
    expect(position({ players: 6, teams: 3, at: { 1: 99 } }).roll(1).winners).toEqual([1, 4]);
  });

  test('sets off arrivals round the table, starting with the active player', () => {
    const race = position({
      cast: { 1: 'control-5', 3: 'control-5' },
      at: { 1: 13, 2: 23, 3: 35 },
    });
    race.roll(2).roll(3);
    expect([race.asked, race.play('3: pass').asked]).toEqual([3, 1]);
  });

  test('neither resolves nor sets off later arrivals once the piece is moved on', () => {
    const race = position({
      cast: { 2: 'control-5', 3: 'control-5' },
      at: { 1: 23, 2: 15, 3: 35 },
      marks: { 26: 3, 24: 1 },
      shifts: { 26: 6 },
    });
    race.roll(3).play('2: use control-5a on 1');
    expect(race).toMatchObject({ at: { 1: 24 }, cards: { 1: 1 }, turn: 2 });
  });

  test('has moved on even if the piece comes back, and the same push is not offered again', () => {
    const race = position({
      cast: { 2: 'control-5' },
      at: { 1: 23, 2: 15 },
      marks: { 26: 3 },
      shifts: { 24: 2 },
    });
    race.roll(3).play('2: use control-5a on 1');
    expect(race).toMatchObject({ at: { 1: 26 }, cards: { 1: 0 }, turn: 2 });
  });

  test('may repeat such a push once any piece has moved, or in the next turn', () => {
    const race = position({
      cast: { 3: 'control-5' },
      at: { 1: 50, 2: 25, 3: 15 },
      hands: { 1: 'advance+1' },
      shifts: { 24: 2, 27: -1 },
    });
    race.play('1: play advance+1 on 2', '3: use control-5a on 2');
    expect(race).toMatchObject({ at: { 2: 26 }, legal: ['roll'] });
    expect(race.roll(1).roll(1).legal).toEqual(['use control-5a on 2', 'pass']);

    const sameTurn = position({
      cast: { 3: 'control-5' },
      at: { 1: 50, 2: 25, 3: 15 },
      hands: { 1: 'advance+1 everyone-2' },
      shifts: { 24: 2 },
    });
    sameTurn.play('1: play advance+1 on 2', '3: use control-5a on 2', '1: play everyone-2');
    expect(sameTurn.legal).toEqual(['use control-5a on 2', 'pass']);
  });
});

describe('cards', () => {
  test('an Advance or a Setback moves any one player, and resolves', () => {
    const race = position({ at: { 2: 9 }, hands: { 1: 'advance+3 setback-2' }, marks: { 7: 1 } });
    expect(race.targets('play advance+3')).toEqual([1, 2, 3, 4]);
    expect(race.play('1: play advance+3 on 4', '1: play setback-2 on 2')).toMatchObject({
      at: { 2: 7, 4: 4 },
      cards: { 1: 0, 2: 1 },
      discards: 'advance+3 setback-2',
    });
  });

  test('Everyone Moves goes round from its player, each resolving in turn', () => {
    const race = position({
      at: { 1: 9, 2: 20, 3: 30, 4: 40 },
      hands: { 2: 'everyone-2' },
      shifts: { 28: 1 },
    });
    race.roll(1).play('2: play everyone-2');
    expect(race.moves.slice(1)).toEqual([
      '2: 20 to 18',
      '3: 30 to 28',
      '3: 28 to 29',
      '4: 40 to 38',
      '1: 10 to 8',
    ]);
  });

  test('a card is in neither the hand nor the discards while it acts', () => {
    const race = position({ hands: { 1: 'setback-1', 2: 'purify' } });
    expect(race.play('1: play setback-1 on 2')).toMatchObject({ cards: { 1: 0 }, discards: '' });
    expect(race.play('2: pass').discards).toBe('setback-1');
  });

  test('drawing stops at the hand limit', () => {
    const race = position({ hands: { 1: 'purify purify double double' }, marks: { 4: 3 } }).roll(3);
    expect(race).toMatchObject({ cards: { 1: 5 }, discards: '' });
    expect(race.match.view(null).deck).toBe(55);
  });

  test('a gift past the limit is discarded', () => {
    const race = position({ cast: { 1: 'core-4' }, hands: { 1: 'purify', 3: FULL_HAND } });
    expect(race.roll(1).play('1: use core-4b with purify on 3')).toMatchObject({
      at: { 1: 3 },
      hands: { 1: '', 3: FULL_HAND },
      discards: 'purify',
    });
  });

  test('the discards become the deck, even in the middle of a draw', () => {
    const race = position({
      deck: { 'advance+1': 1, purify: 1 },
      hands: { 1: 'advance+1' },
      marks: { 4: 3 },
    });
    race.play('1: play advance+1 on 3').roll(3);
    expect(race).toMatchObject({ hands: { 1: 'advance+1 purify' }, discards: '', turn: 2 });
  });

  test('with no discards either, nothing is drawn: not even the card in play', () => {
    const race = position({
      cast: { 1: 'core-6' },
      deck: { 'advance+3': 1 },
      hands: { 1: 'advance+3' },
      marks: { 4: 1 },
      shifts: { 4: 2 },
    });
    expect(race.play('1: play advance+3 on 1')).toMatchObject({ at: { 1: 6 }, cards: { 1: 0 } });
  });
});

describe('Double', () => {
  test('is forward, backward, forward, each resolved, and is then gone', () => {
    const race = position({ hands: { 1: 'double' }, marks: { 6: 1, 4: 1, 7: 1 } });
    expect(race.play('1: play double on 1').roll(5, 2, 3)).toMatchObject({
      moves: ['1: 1 to 6', '1: 6 to 4', '1: 4 to 7'],
      cards: { 1: 3 },
      double: [],
      discards: 'double',
      turn: 2,
    });
  });

  test('may lie before anyone who has none', () => {
    expect(position({ hands: { 1: 'double' }, double: [2] }).targets('play')).toEqual([1, 3, 4]);
  });

  test('sets off no roll ability on the backward roll', () => {
    const race = position({ cast: { 1: 'core-2 fun-3a' }, at: { 1: 40 }, double: [1] });
    expect(race.roll(3, 6, 3).at[1]).toBe(40);
    expect(position({ cast: { 1: 'fun-3a' }, double: [1] }).roll(5, 1, 3).at[1]).toBe(8);
  });
});

describe('Clumsy and Purify', () => {
  test('Clumsy may lie before another player who has none', () => {
    expect(position({ hands: { 1: 'clumsy' }, clumsy: [2] }).targets('play')).toEqual([3, 4]);
  });

  test('one turn is skipped whole, and a Double outlasts it', () => {
    const race = position({
      cast: { 2: 'core-5a core-4b' },
      hands: { 1: 'clumsy', 2: 'double' },
      double: [2],
    });
    race.play('1: play clumsy on 2').roll(1);
    expect(race.legal).toEqual(['pass']);
    expect(race.play('2: pass')).toMatchObject({
      at: { 2: 1 },
      clumsy: [],
      double: [2],
      discards: 'clumsy',
      turn: 3,
    });
    expect(race.roll(1).roll(1).roll(1)).toMatchObject({ at: { 2: 4 }, turn: 2 });
  });

  test('a holder with no cards is not asked', () => {
    expect(position({ clumsy: [1, 2] }).turn).toBe(3);
  });

  test('its holder may Purify it, and nothing else, and keeps the whole turn', () => {
    const race = position({
      cast: { 1: 'core-5' },
      hands: { 1: 'purify advance+1 advance+1' },
      clumsy: [1, 3],
      double: [1],
    });
    expect(race).toMatchObject({ at: { 1: 1 }, legal: ['play purify on 1 clumsy', 'pass'] });
    race.play('1: play purify on 1 clumsy', '1: play advance+1 on 1', '1: play advance+1 on 1');
    expect(race).toMatchObject({ at: { 1: 6 }, legal: ['roll'] });
  });

  test('Purify removes one of the two from any player', () => {
    const race = position({ hands: { 1: 'purify' }, clumsy: [2], double: [1, 2] });
    expect(race.offers('play')).toHaveLength(3);
    expect(race.play('1: play purify on 2 double')).toMatchObject({
      double: [1],
      clumsy: [2],
      discards: 'double purify',
    });
  });
});

describe('Stand Firm', () => {
  const aimed = (card, target, hand, setting) =>
    position({
      at: { [target]: 20 },
      hands: { [target]: hand, 1: card },
      marks: { 20: 1, 18: 1 },
      ...setting,
    }).play(`1: play ${card} on ${target}`);

  test('cancels a move, which then does not resolve', () => {
    expect(aimed('setback-2', 2, 'stand-firm').play('2: play stand-firm')).toMatchObject({
      at: { 2: 20 },
      cards: { 2: 0 },
      discards: 'setback-2 stand-firm',
      legal: ['roll'],
    });
  });

  test('is asked of anyone who holds a card, and of nobody else', () => {
    expect(aimed('setback-2', 2, 'purify')).toMatchObject({ asked: 2, legal: ['pass'] });
    expect(aimed('setback-2', 2, '')).toMatchObject({ asked: 1, at: { 2: 18 } });
  });

  test("stops a rival's Advance too, but never a teammate's move", () => {
    expect(aimed('advance+2', 2, 'stand-firm').legal).toEqual(['play stand-firm', 'pass']);
    expect(aimed('setback-2', 3, 'stand-firm').at[3]).toBe(18);
    expect(aimed('setback-2', 3, 'stand-firm', { players: 6, teams: 3 }).asked).toBe(3);
    expect(aimed('setback-2', 4, 'stand-firm', { players: 6, teams: 3 }).at[4]).toBe(18);
  });

  test('takes just its player out of Everyone Moves', () => {
    const race = position({
      hands: { 1: 'everyone+2 stand-firm', 2: 'stand-firm', 3: 'stand-firm', 4: 'stand-firm' },
    });
    race.play('1: play everyone+2', '2: play stand-firm', '4: pass');
    expect(race.at).toEqual({ 1: 3, 2: 1, 3: 3, 4: 3 });
  });

  test("leaves costs paid, and an ability's other parts still happen", () => {
    const against = (character, hand) =>
      position({
        cast: { 1: character },
        at: { 1: 55, 2: 30 },
        hands: { 1: hand, 2: 'stand-firm' },
      });
    const tug = against('control-4').roll(1).play('1: use control-4b on 2', '2: play stand-firm');
    expect(tug.at).toMatchObject({ 1: 54, 2: 30 });
    const blast = against('control-6', 'purify');
    blast.play('1: use control-6a on 2', '2: play stand-firm');
    expect(blast).toMatchObject({ at: { 1: 1, 2: 30 }, cards: { 1: 0 } });
  });
});

test('the cap of 500 moves ends a turn, and is logged', () => {
  // With a full hand, each draw on an even square is a step back to the last, and that branches.
  const race = position({
    length: 400,
    cast: { 1: 'core-3b core-6b core-4b' },
    numbers: { 'core-3b': { multiple: 2, cards: 9 }, 'core-6b': { self: -2 } },
    at: { 1: 397 },
    hands: { 1: 'advance+1' },
    handLimit: 1,
  });
  race.play('1: play advance+1 on 1');
  expect(race.moves).toHaveLength(500);
  expect(race.events.map(teamRace.countAs).filter((id) => id === 'move-cap')).toHaveLength(1);
  expect(race).toMatchObject({ turn: 2, discards: 'advance+1' });
  expect(race.roll(3).at[2]).toBe(4);
});

describe('on a track of 57 squares', () => {
  const from = (character, square, setting) =>
    position({ length: 57, cast: { 1: character }, ...setting, at: { 1: square, ...setting?.at } });
  const holding = { hands: { 1: 'purify purify purify' } };
  const acts = (race, ability) =>
    race.used.includes(ability) || race.offers(`use ${ability}`).length > 0;

  test.each([
    ['support-1a', 17, 16, (square) => from('support-1a', square).roll(1)],
    ['support-1a', 34, 35, (square) => from('support-1a', square).roll(1)],
    ['support-2b', 13, 12, (square) => from('support-2b', square, holding)],
    ['support-4a', 27, 28, (square) => from('support-4a', square, holding).roll(1)],
    ['control-1a', 34, 33, (square) => from('control-1a', 1, { at: { 2: square } }).roll(5)],
    [
      'control-3a',
      19,
      18,
      (square) =>
        from('control-3a', 1, { at: { 2: square }, hands: { 2: 'purify' }, marks: { 2: 1 } }).roll(
          1,
        ),
    ],
    ['control-6a', 28, 27, (square) => from('control-6a', square)],
    ['control-6b', 10, 11, (square) => from('control-6b', square - 1).roll(1)],
    ['fun-1c', 43, 42, (square) => from('fun-1c', square - 1).roll(1)],
  ])('%s acts at %i and not at %i', (ability, inside, outside, reach) => {
    expect([acts(reach(inside), ability), acts(reach(outside), ability)]).toEqual([true, false]);
  });

  test('support-2b goes back 12', () => {
    expect(from('support-2b', 30, holding).play('1: use support-2b on 3').at[1]).toBe(18);
  });

  test('57 wins, or turns fun-2 round', () => {
    expect(from('', 56).roll(1).winners).toEqual([1, 3]);
    expect(from('fun-2', 56).roll(3).at[1]).toBe(55);
  });

  test('the short top row has no square above 41', () => {
    expect([from('fun-3', 44).roll(1).at[1], from('fun-3', 41).roll(1).at[1]]).toEqual([57, 42]);
  });
});
