import { describe, expect, test } from 'vitest';
import { FULL_HAND, position } from './position.ts';

const as = (character, setting) => position({ cast: { 1: character }, ...setting });

describe('core-1a', () => {
  test.each([
    [-5, 18],
    [-4, 18],
    [-1, 20],
    [5, 25],
  ])('takes a shift of %i from 20 to %i', (shift, square) => {
    expect(as('core-1', { at: { 1: 17 }, shifts: { 20: shift } }).roll(3).at[1]).toBe(square);
  });

  test("leaves setbacks, backward rolls and other players' shifts whole", () => {
    const race = as('core-1', {
      at: { 1: 20 },
      hands: { 2: 'setback-4' },
      double: [1],
      shifts: { 4: -2 },
    });
    expect(race.roll(1, 6, 1).at[1]).toBe(16);
    expect(race.play('2: play setback-4 on 1').roll(3).at).toMatchObject({ 1: 12, 2: 2 });
  });
});

describe('core-1b', () => {
  test('may take a Double as a Triple', () => {
    const race = as('core-1', { double: [1] }).play('1: use core-1b');
    expect(race.play('die 6', 'die 1', 'die 5', 'die 2', 'die 4')).toMatchObject({
      moves: ['1: 1 to 7', '1: 7 to 6', '1: 6 to 11', '1: 11 to 9', '1: 9 to 13'],
      double: [],
      turn: 2,
    });
  });

  test('may take it as it is', () => {
    expect(as('core-1', { double: [1] }).roll(6, 1, 5)).toMatchObject({ at: { 1: 11 }, turn: 2 });
  });

  test('needs a Double of its own, and no action', () => {
    const race = as('core-1', { double: [2], hands: { 1: 'advance+1 double' } });
    expect(race.offers('use')).toEqual([]);
    race.play('1: play advance+1 on 1', '1: play double on 1');
    expect(race.legal).toEqual(['use core-1b', 'roll']);
  });
});

describe('core-2a', () => {
  test('resolves a 6, then goes 3 more without resolving', () => {
    const race = as('core-2', { marks: { 7: 1, 12: 1 }, shifts: { 7: 2, 12: 5 } }).roll(6);
    expect(race).toMatchObject({ at: { 1: 12 }, cards: { 1: 1 }, turn: 2 });
  });

  test("does nothing on a 5, or on another player's 6", () => {
    expect(as('core-2').roll(5).roll(6).at).toMatchObject({ 1: 6, 2: 7 });
  });

  test('acts even if the piece was moved on', () => {
    const race = position({ cast: { 1: 'core-2', 2: 'control-5' }, at: { 1: 20, 2: 15 } });
    race.roll(6).play('2: use control-5a on 1');
    expect(race.moves).toEqual(['1: 20 to 26', '1: 26 to 24', '1: 24 to 27']);
  });
});

describe('core-2b', () => {
  const landOn = (marks) => as('core-2', { marks: { 5: marks }, shifts: { 5: -3 } }).roll(4);

  test.each([2, 3])('may draw one card for %i question marks and stay', (marks) => {
    expect(landOn(marks).play('1: use core-2b')).toMatchObject({ at: { 1: 5 }, cards: { 1: 1 } });
    expect(landOn(marks).play('1: pass')).toMatchObject({ at: { 1: 2 }, cards: { 1: marks } });
  });

  test('has no choice on one', () => {
    expect(landOn(1)).toMatchObject({ at: { 1: 2 }, cards: { 1: 1 }, turn: 2 });
  });
});

describe('core-3a', () => {
  const again = (face, setting) =>
    as('core-3', { at: { 1: 12 }, ...setting })
      .roll(2)
      .play('1: use core-3a', `die ${face}`);

  test.each([1, 2, 3, 4, 5, 6])('goes half of a second roll of %i, rounded up', (face) => {
    expect(again(face).play('1: use core-3a resolve')).toMatchObject({
      at: { 1: 14 + Math.ceil(face / 2) },
      turn: 2,
    });
  });

  test('comes after resolving, and chooses whether the extra move resolves', () => {
    const track = { marks: { 14: 1, 17: 2 }, shifts: { 14: 2 } };
    expect(again(1, track).play('1: use core-3a resolve').cards[1]).toBe(3);
    expect(again(1, track).play('1: use core-3a no-resolve').cards[1]).toBe(1);
  });

  test('sets off no roll ability', () => {
    const race = again(6, { cast: { 1: 'core-3 core-2a' } }).play('1: use core-3a resolve');
    expect(race).toMatchObject({ at: { 1: 17 }, turn: 2 });
  });

  test('goes by the square rolled from, and may be declined', () => {
    expect(as('core-3', { at: { 1: 10 } }).roll(3).turn).toBe(2);
    const race = as('core-3', { at: { 1: 13 } });
    expect(race.roll(3).play('1: pass')).toMatchObject({ at: { 1: 16 }, turn: 2 });
  });
});

describe('core-3b', () => {
  test('draws on arriving at a square that ends in 0, even without resolving', () => {
    expect(as('core-3', { at: { 1: 17 } }).roll(3).cards[1]).toBe(1);
    expect(as('core-3', { shifts: { 5: 5 } }).roll(4).cards[1]).toBe(1);
  });

  test("draws nothing for passing one, or for another player's arrival", () => {
    expect(as('core-3', { at: { 1: 17 } }).roll(4).cards[1]).toBe(0);
    const race = as('core-3', { at: { 1: 10, 3: 9 }, hands: { 1: 'advance+1' } });
    expect(race.play('1: play advance+1 on 3').cards).toMatchObject({ 1: 0, 3: 0 });
  });
});

describe('core-4a', () => {
  const hit = (card, seat, square = 20) =>
    position({ cast: { [seat]: 'core-4' }, at: { [seat]: square }, hands: { 1: card } }).play(
      `1: play ${card} on ${seat}`,
    ).cards[seat];

  test('draws a card for each square that a rival or a teammate moves it', () => {
    expect([hit('setback-3', 2), hit('advance+2', 3)]).toEqual([3, 2]);
  });

  test('counts only the squares really moved', () => {
    expect([hit('setback-4', 2, 2), hit('setback-4', 2, 1)]).toEqual([1, 0]);
  });

  test('draws nothing for its own card, the die or a shift', () => {
    expect(hit('advance+3', 1)).toBe(0);
    expect(as('core-4', { shifts: { 4: 2 } }).roll(3).cards[1]).toBe(0);
  });
});

describe('core-4b', () => {
  const atEnd = () =>
    as('core-4', { hands: { 1: 'purify' }, marks: { 5: 1 }, shifts: { 5: 3 } }).roll(3);

  test('gives a card to any other player for one square, without resolving', () => {
    expect(atEnd().targets('use')).toEqual([2, 3, 4]);
    expect(atEnd().play('1: use core-4b with purify on 2')).toMatchObject({
      at: { 1: 5 },
      hands: { 1: '', 2: 'purify' },
      turn: 2,
    });
  });

  test('may keep it, and is not asked without one', () => {
    expect(atEnd().play('1: pass')).toMatchObject({ at: { 1: 4 }, cards: { 1: 1 }, turn: 2 });
    expect(as('core-4').roll(3).turn).toBe(2);
  });
});

describe('core-5a', () => {
  test('starts 3 ahead, without resolving, with anyone in its row', () => {
    const race = as('core-5', { at: { 1: 11, 3: 20 }, marks: { 14: 1 }, shifts: { 14: 2 } });
    expect(race).toMatchObject({ at: { 1: 14 }, cards: { 1: 0 }, legal: ['roll'] });
  });

  test('does not with neighbours in other rows', () => {
    expect(as('core-5', { at: { 1: 11, 2: 10, 3: 21 } }).at[1]).toBe(11);
  });
});

describe('core-5b', () => {
  const start = () => as('core-5', { at: { 1: 20, 2: 40 }, marks: { 21: 1, 23: 1, 38: 1 } });

  test('resolves a 1, moves a player back, then itself on', () => {
    const race = start().roll(1);
    expect(race.targets('use')).toEqual([1, 2, 3, 4]);
    expect(race.offers('use core-5b on 2')).toEqual(['use core-5b on 2 -1', 'use core-5b on 2 -2']);
    expect(race.play('1: use core-5b on 2 -2')).toMatchObject({
      moves: ['1: 20 to 21', '2: 40 to 38', '1: 21 to 23'],
      cards: { 1: 2, 2: 1 },
    });
  });

  test('gains nothing by declining, or on a 2', () => {
    expect(start().roll(1).play('1: pass')).toMatchObject({ at: { 1: 21 }, turn: 2 });
    expect(start().roll(2)).toMatchObject({ at: { 1: 22 }, turn: 2 });
  });
});

describe('core-6a', () => {
  test.each([
    [1, 2],
    [2, 1],
    [3, 3],
  ])('%i question marks draw %i', (marks, cards) => {
    expect(as('core-6', { marks: { 4: marks } }).roll(3).cards[1]).toBe(cards);
  });

  test('changes nothing on a bare square, or for others', () => {
    const race = as('core-6', { marks: { 4: 1 } });
    expect(race.roll(2).roll(3).cards).toMatchObject({ 1: 0, 2: 1 });
  });
});

describe('core-6b', () => {
  const track = { marks: { 4: 3, 5: 1, 6: 1 }, shifts: { 4: -2 } };

  test('makes a separate step for each card kept back, and so misses the shift', () => {
    const race = as('core-6', { ...track, hands: { 1: 'purify purify purify double' } });
    expect(race.roll(3)).toMatchObject({
      moves: ['1: 1 to 4', '1: 4 to 5', '1: 5 to 6'],
      cards: { 1: 5 },
    });
  });

  test('steps for all of them with a full hand', () => {
    expect(as('core-6', { ...track, hands: { 1: FULL_HAND } }).roll(3).at[1]).toBe(7);
  });

  test('stays for a draw that just fits', () => {
    const race = as('core-6', { ...track, hands: { 1: 'purify purify' } });
    expect(race.roll(3)).toMatchObject({ at: { 1: 2 }, cards: { 1: 5 } });
  });

  test('stays for a gift that does not', () => {
    const race = position({
      cast: { 1: 'core-4', 2: 'core-6' },
      hands: { 1: 'purify', 2: FULL_HAND },
    });
    expect(race.roll(1).play('1: use core-4b with purify on 2').at[2]).toBe(1);
  });
});
