import { describe, expect, test } from 'vitest';
import { position } from './position.ts';

const as = (character, setting) => position({ cast: { 1: character }, ...setting });

describe('fun-1a', () => {
  test("on anyone's turn goes back 7, then moves the others from the next seat on, once", () => {
    const race = position({
      cast: { 3: 'fun-1' },
      at: { 1: 10, 2: 20, 3: 27, 4: 40 },
      hands: { 1: 'advance+1' },
    });
    expect(race.play('1: play advance+1 on 3', '3: use fun-1a')).toMatchObject({
      moves: ['3: 27 to 28', '3: 28 to 21', '4: 40 to 39', '1: 10 to 9', '2: 20 to 19'],
      legal: ['roll'],
    });
  });

  test('goes by where a shift leaves it', () => {
    expect(as('fun-1', { shifts: { 7: 1 } }).roll(6).turn).toBe(2);
    expect(as('fun-1', { shifts: { 5: 2 } }).roll(4).legal).toEqual(['use fun-1a', 'pass']);
  });

  test('is asked once when a shift joins two such squares, and may decline', () => {
    const race = as('fun-1', { shifts: { 7: 7 } }).roll(6);
    expect(race.play('1: pass')).toMatchObject({ at: { 1: 14 }, turn: 2 });
  });
});

describe('fun-1b', () => {
  test('an Advance or a Setback only moves it forward', () => {
    const race = as('fun-1', { hands: { 1: 'advance+2 setback-3' }, marks: { 6: 1 } });
    expect(race.legal).toEqual(['use fun-1b with advance+2', 'use fun-1b with setback-3', 'roll']);
    race.play('1: use fun-1b with advance+2', '1: use fun-1b with setback-3');
    expect(race).toMatchObject({ at: { 1: 6 }, cards: { 1: 1 }, legal: ['roll'] });
  });

  test('Everyone Moves plays as usual', () => {
    const race = as('fun-1', { at: { 1: 10, 2: 10 }, hands: { 1: 'everyone-2' } });
    expect(race.legal).toEqual(['play everyone-2', 'roll']);
    expect(race.play('1: play everyone-2').at).toMatchObject({ 1: 8, 2: 8 });
  });
});

describe('fun-1c', () => {
  test('at 77 starts again with a full hand and a card face down', () => {
    expect(as('fun-1', { at: { 1: 74 }, hands: { 1: 'purify' } }).roll(3)).toMatchObject({
      at: { 1: 1 },
      cards: { 1: 5 },
      faceDown: { 1: 1 },
      turn: 2,
    });
  });

  test('stays at 76', () => {
    const race = as('fun-1', { at: { 1: 74 } }).roll(2);
    expect(race).toMatchObject({ at: { 1: 76 }, faceDown: { 1: 0 } });
  });

  test('wins with the third card, and not on the last square', () => {
    const race = as('fun-1', { players: 2, shifts: { 2: 99 } });
    expect(race.roll(1).roll(2).roll(1).roll(2)).toMatchObject({ faceDown: { 1: 2 }, winners: [] });
    expect(race.moves).toContain('1: 2 to 100');
    expect(race.roll(1).winners).toEqual([1]);
  });
});

describe('fun-2a', () => {
  test('brings one more card for each draw, not for each question mark', () => {
    expect(as('fun-2', { marks: { 4: 2 } }).roll(3).cards[1]).toBe(3);
  });

  test('brings none without a draw, or with the deal', () => {
    expect(as('fun-2').roll(3).cards[1]).toBe(0);
    expect(as('fun-2', { startingHand: 2 }).cards[1]).toBe(2);
  });
});

describe('fun-2b', () => {
  test('shows three Advances for a Double, then must deal out its whole hand', () => {
    const race = as('fun-2', { hands: { 1: 'advance+1 advance+1 advance+2 purify' }, double: [4] });
    expect(race.targets('use')).toEqual([1, 2, 3]);
    race.play('1: use fun-2b with advance+1 advance+1 advance+2 on 3');
    expect([race.targets('use'), race.offers('pass')]).toEqual([[2, 3, 4], []]);
    const gifts = ['advance+1 on 2', 'purify on 3', 'advance+2 on 3', 'advance+1 on 4'];
    expect(race.play(...gifts.map((gift) => `1: use fun-2b with ${gift}`))).toMatchObject({
      hands: { 1: '', 2: 'advance+1', 3: 'advance+2 purify', 4: 'advance+1' },
      double: [3, 4],
      legal: ['roll'],
    });
  });

  test('can do nothing with two, and Everyone Moves is no third', () => {
    const race = as('fun-2', { hands: { 1: 'advance+1 advance+2 everyone+2' } });
    expect(race.legal).toEqual(['play everyone+2', 'roll']);
  });
});

describe('fun-2c', () => {
  test('turns round at 100 instead of winning', () => {
    const race = as('fun-2', { players: 2, at: { 1: 99 } });
    expect(race.roll(3)).toMatchObject({ at: { 1: 98 }, winners: [] });
    expect(race.roll(1).roll(5).at[1]).toBe(93);
  });

  test('stays turned after touching 100, where setbacks stop', () => {
    const race = as('fun-2', { players: 2, at: { 1: 99 }, hands: { 2: 'setback-4' } }).roll(1);
    expect(race.play('2: play setback-4 on 1').at[1]).toBe(100);
    expect(race.roll(1).roll(2).at[1]).toBe(98);
  });

  test('takes shifts in its present direction', () => {
    expect(as('fun-2', { at: { 1: 99 }, shifts: { 96: 3 } }).roll(5).at[1]).toBe(93);
  });

  test('wins on reaching 1 on the way home, and not on being pushed there', () => {
    expect(as('fun-2', { at: { 1: 200 - 4 } }).roll(2).winners).toEqual([]);
    expect(as('fun-2', { at: { 1: 200 - 4 } }).roll(3).winners).toEqual([1, 3]);
    const race = as('fun-2', { at: { 1: 2 }, hands: { 1: 'setback-2' } });
    expect(race.play('1: play setback-2 on 1')).toMatchObject({ at: { 1: 1 }, winners: [] });
  });

  test('counts as far ahead on the way home', () => {
    const race = position({
      cast: { 1: 'control-1a control-3a', 2: 'fun-2' },
      at: { 2: 200 - 10 },
      hands: { 2: 'purify' },
      marks: { 6: 1 },
    });
    race.roll(5).play('1: use control-3a on 2', '1: use control-1a on 2');
    expect(race).toMatchObject({ at: { 2: 12 }, hands: { 1: 'purify' } });
  });
});

describe('fun-3a', () => {
  test.each([
    [26, 1, 35],
    [26, 2, 15],
    [26, 3, 29],
    [95, 1, 96],
    [5, 2, 7],
  ])('from %i a %i goes to %i, and resolves', (from, face, to) => {
    const race = as('fun-3', { at: { 1: from }, marks: { [to]: 1 } }).roll(face);
    expect(race).toMatchObject({ at: { 1: to }, cards: { 1: 1 } });
  });
});

describe('fun-3b', () => {
  const arriving = (others, square = 26) =>
    as('fun-3', { at: { 1: square - 3, ...others } }).roll(3);
  const visited = (square) =>
    position({ cast: { 2: 'fun-3' }, at: { 1: square - 3, 2: 26 } }).roll(3);

  test('goes up from a shared square, whoever arrives', () => {
    expect([arriving({ 2: 26 }).at[1], visited(26).at[2]]).toEqual([35, 35]);
  });

  test('goes down from under a player, whoever arrives', () => {
    expect([arriving({ 2: 35 }).at[1], visited(35).at[2]]).toEqual([15, 15]);
  });

  test('sharing comes first, and the new square counts in its turn', () => {
    expect(arriving({ 2: 26, 3: 35 }).moves).toEqual(['1: 23 to 26', '1: 26 to 35', '1: 35 to 46']);
  });

  test('stays two rows under a player, over one, or with no row to go to', () => {
    expect(arriving({ 2: 46, 3: 15 }).at[1]).toBe(26);
    expect([arriving({ 2: 95 }, 95).at[1], arriving({ 2: 15 }, 6).at[1]]).toEqual([95, 6]);
  });

  test('wins by going up to the last square', () => {
    expect(arriving({ 2: 81 }, 81).winners).toEqual([1, 3]);
  });
});
