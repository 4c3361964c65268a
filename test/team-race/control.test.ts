import { describe, expect, test } from 'vitest';
import { FULL_HAND, position } from './position.ts';

const as = (character, setting) => position({ cast: { 1: character }, ...setting });

describe('control-1a', () => {
  const start = () => as('control-1', { at: { 1: 70, 2: 60, 3: 80, 4: 59 }, marks: { 58: 1 } });

  test.each([5, 6])('after a %i may move back another player at 60 or beyond', (face) => {
    const race = start().roll(face);
    expect(race.targets('use')).toEqual([2, 3]);
    expect(race.play('1: use control-1a on 2')).toMatchObject({ at: { 2: 58 }, cards: { 2: 1 } });
  });

  test('does not after a 4, or with nobody so far', () => {
    expect([start().roll(4).turn, as('control-1').roll(6).turn]).toEqual([2, 2]);
  });
});

describe('control-1b', () => {
  const purified = () =>
    as('control-1', { hands: { 1: 'purify' }, clumsy: [3, 4] }).play('1: play purify on 3 clumsy');

  test('lays its Purify as a Clumsy before anyone who has none', () => {
    expect(purified().targets('use')).toEqual([1, 2, 3]);
    const race = purified().play('1: use control-1b on 2');
    expect(race).toMatchObject({ clumsy: [2, 4], discards: 'clumsy' });
    expect(race.roll(1)).toMatchObject({ turn: 3, discards: 'clumsy purify' });
  });

  test('does so when it saves its own turn', () => {
    const race = as('control-1', { hands: { 1: 'purify' }, clumsy: [1] });
    race.play('1: play purify on 1 clumsy', '1: use control-1b on 2');
    expect(race).toMatchObject({ clumsy: [2], turn: 1, legal: ['roll'] });
  });

  test('may discard it, and lays no other card', () => {
    expect(purified().play('1: pass')).toMatchObject({ clumsy: [4], discards: 'clumsy purify' });
    const race = as('control-1', { hands: { 1: 'advance+1' } }).play('1: play advance+1 on 3');
    expect(race.legal).toEqual(['roll']);
  });
});

describe('control-2a', () => {
  const play = (card, how = ' on 2') =>
    as('control-2', { at: { 1: 30, 2: 30 }, hands: { 1: `${card} double` } }).play(
      `1: play ${card}${how}`,
    );

  test.each([
    ['pass', 27, 1],
    ['use control-2a', 24, 1],
    ['use control-2a with double', 21, 0],
  ])('"%s" takes a Setback −3 from 30 to %i', (answer, square, cards) => {
    const race = play('setback-3').play(`1: ${answer}`);
    expect(race).toMatchObject({ at: { 2: square }, cards: { 1: cards } });
  });

  test('leaves an Advance, its own move and Everyone Moves as they are', () => {
    expect(play('advance+3').at[2]).toBe(33);
    expect(play('setback-3', ' on 1').at[1]).toBe(27);
    expect(play('everyone-2', '').at).toMatchObject({ 1: 28, 2: 28 });
  });
});

describe('control-2b', () => {
  const start = (hand) => as('control-2', { at: { 2: 30 }, hands: { 1: hand } });

  test('plays an Advance as a Setback, which control-2a may multiply', () => {
    const played = () => start('advance+4 double').play('1: use control-2b with advance+4 on 2');
    expect(played().play('1: pass')).toMatchObject({ at: { 2: 26 }, discards: 'advance+4' });
    expect(played().play('1: use control-2a with double').at[2]).toBe(18);
  });

  test('turns no other card round', () => {
    expect(start('setback-1 everyone+2').offers('use')).toEqual([]);
  });
});

describe('control-3a', () => {
  const drawing = (hands) =>
    as('control-3', {
      at: { 2: 34, 3: 50, 4: 33 },
      hands: { 2: 'double purify', 4: 'clumsy', ...hands },
      marks: { 4: 3 },
    }).roll(3);

  test('gives up a whole draw for a random card of a player 30 ahead', () => {
    expect(drawing().legal).toEqual(['use control-3a on 2', 'pass']);
    const { match } = drawing();
    match.play('1: use control-3a on 2');
    expect(match.next()).toEqual({ type: 'chance', bag: ['double', 'purify'] });
    const race = drawing().play('1: use control-3a on 2', 'card purify');
    expect(race).toMatchObject({ hands: { 1: 'purify', 2: 'double' }, turn: 2 });
  });

  test('draws as usual if it declines, has no room, or finds no card to take', () => {
    expect(drawing().play('1: pass').cards).toMatchObject({ 1: 3, 2: 2 });
    expect(drawing({ 1: FULL_HAND }).turn).toBe(2);
    expect(drawing({ 2: '' })).toMatchObject({ cards: { 1: 3 }, turn: 2 });
  });
});

describe('control-3b', () => {
  const start = () => as('control-3', { at: { 2: 20 } });

  test.each([4, 5, 6])('moves 2 fewer than a %i, and then must move a player back', (face) => {
    const race = start().roll(face).play('1: use control-3b');
    expect(race.legal).toEqual([1, 2, 3, 4].map((seat) => `use control-3b on ${seat}`));
    expect(race.play('1: use control-3b on 2').moves).toEqual([
      `1: 1 to ${face - 1}`,
      '2: 20 to 18',
    ]);
  });

  test('moves in full on a 3, or if it declines', () => {
    expect(start().roll(3)).toMatchObject({ at: { 1: 4 }, turn: 2 });
    expect(start().roll(4).play('1: pass')).toMatchObject({ at: { 1: 5 }, turn: 2 });
  });
});

describe('control-4', () => {
  const start = () => as('control-4', { at: { 1: 10, 2: 30 }, marks: { 9: 1, 15: 1, 27: 1 } });

  test('a: resolves a 5, then may move any player back 2', () => {
    const race = start().roll(5);
    expect([race.cards[1], race.targets('use control-4a')]).toEqual([1, [1, 2, 3, 4]]);
    expect(race.play('1: use control-4a on 2').at).toMatchObject({ 1: 15, 2: 28 });
    expect(start().roll(6).play('1: use control-4a on 2').at[2]).toBe(28);
  });

  test('b: after a 1 may move a player back 3, and then itself 2', () => {
    expect(start().roll(1).play('1: use control-4b on 2')).toMatchObject({
      moves: ['1: 10 to 11', '2: 30 to 27', '1: 11 to 9'],
      cards: { 1: 1, 2: 1 },
    });
  });

  test('b: pays nothing if it declines', () => {
    expect(start().roll(1).play('1: pass')).toMatchObject({ at: { 1: 11, 2: 30 }, turn: 2 });
  });

  test.each([2, 3, 4])('neither acts on a %i', (face) => {
    expect(start().roll(face).turn).toBe(2);
  });
});

// 26 has 35 above it and 15 below it.
describe('control-5a', () => {
  const marks = { 33: 1, 13: 1 };

  test('arriving under a player moves them back, and that resolves', () => {
    const race = as('control-5', { at: { 1: 23, 2: 35 }, marks }).roll(3);
    expect(race.play('1: use control-5a on 2')).toMatchObject({ at: { 2: 33 }, cards: { 2: 1 } });
  });

  test('a player who arrives under it is moved back without resolving', () => {
    const race = position({ cast: { 2: 'control-5' }, at: { 1: 12, 2: 26 }, marks }).roll(3);
    expect(race.play('2: use control-5a on 1')).toMatchObject({ at: { 1: 13 }, cards: { 1: 0 } });
  });

  test('several are offered in seat order, and nobody may stand firm', () => {
    const race = as('control-5', {
      cast: { 1: 'control-5', 3: 'support-2' },
      at: { 1: 23, 2: 15, 3: 35, 4: 35 },
      hands: { 2: 'stand-firm', 3: 'purify', 4: 'stand-firm' },
    });
    race.roll(3).play('1: use control-5a on 2', '1: pass', '1: use control-5a on 4');
    expect(race).toMatchObject({ at: { 2: 13, 3: 35, 4: 33 }, turn: 2 });
  });

  test('does not reach sideways or two rows', () => {
    expect(as('control-5', { at: { 1: 23, 2: 36, 3: 46, 4: 6 } }).roll(3).turn).toBe(2);
  });

  test("is not set off by a third player's arrival", () => {
    const race = position({ cast: { 2: 'control-5' }, at: { 2: 26, 3: 35 } }).roll(3);
    expect(race).toMatchObject({ turn: 2, legal: ['roll'] });
  });
});

describe('control-5b', () => {
  const start = (at) => as('control-5', { at: { 1: 21, ...at }, marks: { 21: 1 } });

  test.each([1, 2, 3, 4, 5, 6])('spends a %i on a player in its row, and stays', (face) => {
    const race = start({ 2: 30, 4: 31 }).roll(face);
    expect(race.legal).toEqual(['use control-5b on 2', 'pass']);
    expect(race.play('1: use control-5b on 2')).toMatchObject({
      at: { 1: 21, 2: 30 - Math.ceil(face / 2) },
      cards: { 1: 0 },
    });
  });

  test('moves if it declines, or is alone in its row', () => {
    expect(start({ 2: 30 }).roll(3).play('1: pass').at).toMatchObject({ 1: 24, 2: 30 });
    expect(start({ 2: 20 }).roll(3)).toMatchObject({ at: { 1: 24 }, turn: 2 });
  });
});

describe('control-6a', () => {
  test.each(['', 'double purify'])('from 50 gives up the hand "%s" and its place', (hand) => {
    const race = as('control-6', { at: { 1: 50, 2: 70 }, hands: { 1: hand }, marks: { 60: 1 } });
    expect(race.play('1: use control-6a on 2')).toMatchObject({
      moves: ['1: 50 to 1', '2: 70 to 60'],
      cards: { 1: 0, 2: 1 },
      discards: hand,
      legal: ['roll'],
    });
  });

  test('does not from 49', () => {
    expect(as('control-6', { at: { 1: 49 } }).legal).toEqual(['roll']);
  });
});

describe('control-6b', () => {
  test('may go 3 more from 19, and that resolves', () => {
    const race = as('control-6', { at: { 1: 15 }, marks: { 22: 1 } }).roll(4);
    expect(race.play('1: use control-6b')).toMatchObject({ at: { 1: 22 }, cards: { 1: 1 } });
  });

  test('does not from 20, even if a shift took it there', () => {
    expect(as('control-6', { at: { 1: 15 } }).roll(5).turn).toBe(2);
    expect(as('control-6', { at: { 1: 15 }, shifts: { 16: 4 } }).roll(1).turn).toBe(2);
  });

  test('acts once a turn, on either roll of a Double', () => {
    const rolled = () => as('control-6', { double: [1] }).roll(2);
    const early = rolled().play('1: use control-6b', 'die 1', 'die 2');
    const late = rolled().play('1: pass', 'die 1', 'die 2', '1: use control-6b');
    for (const race of [early, late]) expect(race).toMatchObject({ at: { 1: 7 }, turn: 2 });
    expect(early.roll(1).roll(1).roll(1).roll(1).legal).toEqual(['use control-6b', 'pass']);
  });
});
