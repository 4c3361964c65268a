import { describe, expect, test } from 'vitest';
import { FULL_HAND, position } from './position.ts';

const as = (character, setting) => position({ cast: { 1: character }, ...setting });

describe('support-1a', () => {
  test.each([30, 60])('from %i moves 3 fewer, and must move another player', (square) => {
    const race = as('support-1', { at: { 1: square } }).roll(5);
    expect(race.legal.toSorted()).toEqual([2, 3, 4].map((seat) => `use support-1a on ${seat}`));
    expect(race.play('1: use support-1a on 3').at).toMatchObject({ 1: square + 2, 3: 3 });
  });

  test.each([29, 61])('from %i rolls as usual', (square) => {
    const race = as('support-1', { at: { 1: square } }).roll(5);
    expect(race).toMatchObject({ at: { 1: square + 5 }, turn: 2 });
  });

  test('never goes back for it, and resolves where it stands', () => {
    const race = as('support-1a', { at: { 1: 40 }, marks: { 40: 1 }, shifts: { 40: 4 } }).roll(1);
    expect(race).toMatchObject({ at: { 1: 44 }, cards: { 1: 1 } });
  });
});

describe('support-1b', () => {
  const drawWith = (hand) =>
    as('support-1', { hands: { 1: hand }, marks: { 4: 1 } }).play('1: roll', 'die 3');

  test('draws one more with 0 or 1 cards, and not with 2', () => {
    expect([drawWith('').cards[1], drawWith('purify').cards[1]]).toEqual([2, 3]);
    expect(drawWith('purify purify')).toMatchObject({ cards: { 1: 3 }, turn: 2 });
  });

  test('may give away each new card, and no old one', () => {
    const race = as('support-1', { hands: { 1: 'purify' }, marks: { 4: 1 } });
    race.play('1: roll', 'die 3', 'card double', 'card purify');
    race.play('1: use support-1b with purify on 3');
    expect(race.offers('use support-1b with purify')).toEqual([]);
    expect(race.play('1: use support-1b with double on 2')).toMatchObject({
      hands: { 1: 'purify', 2: 'double', 3: 'purify' },
      turn: 2,
    });
  });

  test('may keep them', () => {
    expect(drawWith('').play('1: pass')).toMatchObject({ cards: { 1: 2 }, turn: 2 });
  });

  test('gets no more of a gift', () => {
    const race = position({ cast: { 1: 'core-4', 3: 'support-1' }, hands: { 1: 'purify' } });
    expect(race.roll(1).play('1: use core-4b with purify on 3').cards[3]).toBe(1);
  });
});

describe('support-2a', () => {
  const attack = (guard, target, hands) =>
    position({
      cast: { [guard]: 'support-2' },
      at: { 2: 20, 3: 20, 4: 20 },
      hands: { [guard]: 'purify', 1: 'setback-2 double', ...hands },
      marks: { 17: 1 },
    }).play(`1: play setback-2 on ${target}`);

  test('shields someone else with whatever card it likes, and goes back 3', () => {
    expect(attack(4, 2).play('4: use support-2a with purify')).toMatchObject({
      at: { 2: 20, 4: 17 },
      hands: { 4: 'advance+1' },
      discards: 'purify setback-2',
    });
  });

  test('is asked after the target, and only if the target lets the move through', () => {
    const race = () => attack(4, 2, { 2: 'stand-firm' });
    expect(race().asked).toBe(2);
    expect(race().play('2: play stand-firm').asked).toBe(1);
    expect(race().play('2: pass', '4: pass')).toMatchObject({ at: { 2: 18, 4: 20 }, asked: 1 });
  });

  test('may cover a rival', () => {
    expect(attack(3, 2).play('3: use support-2a with purify').at[2]).toBe(20);
  });

  test('does not cover itself, its own move, a move within a team, or with no card', () => {
    expect(attack(4, 4).play('4: pass')).toMatchObject({ at: { 4: 18 }, asked: 1 });
    expect(attack(1, 2).at[2]).toBe(18);
    expect(attack(4, 3).at[3]).toBe(18);
    expect(attack(4, 2, { 4: '' }).at[2]).toBe(18);
  });
});

describe('support-2b', () => {
  const start = (setting) =>
    as('support-2', { at: { 1: 21 }, hands: { 1: 'purify purify clumsy' }, ...setting });

  test('pays its hand and 20 squares, and play goes on from a player with a Double', () => {
    expect(start().targets('use')).toEqual([2, 3, 4]);
    const race = start({ double: [1] }).play('1: use support-2b on 3');
    expect(race).toMatchObject({
      at: { 1: 1 },
      discards: 'clumsy purify purify',
      double: [1, 3],
      turn: 3,
    });
    expect(race.roll(3, 1, 3)).toMatchObject({ turn: 4, discards: 'clumsy purify purify' });
  });

  test('gives no second Double', () => {
    const race = start({ double: [3] }).play('1: use support-2b on 3');
    expect(race.roll(3, 1, 3)).toMatchObject({ double: [], turn: 4 });
    expect(race.discards).toContain('double');
  });

  test('resolves, and still ends its turn', () => {
    const race = start({
      cast: { 1: 'support-2', 2: 'support-4' },
      at: { 1: 42 },
      marks: { 22: 1 },
    });
    expect(race.play('1: use support-2b on 3').cards).toMatchObject({ 1: 1, 2: 1 });
  });

  test('needs three cards and the whole way back', () => {
    expect(start({ at: { 1: 20 } }).offers('use')).toEqual([]);
    expect(start({ hands: { 1: 'purify purify' } }).offers('use')).toEqual([]);
  });
});

describe('support-3a', () => {
  test('stays put without resolving, keeps a Double, draws and moves another player', () => {
    const race = as('support-3', { at: { 1: 5 }, marks: { 5: 2, 3: 1 }, double: [1] });
    expect(race.targets('use support-3a')).toEqual([2, 3, 4]);
    expect(race.play('1: use support-3a on 3')).toMatchObject({
      at: { 1: 5, 3: 3 },
      cards: { 1: 1, 3: 1 },
      double: [1],
      turn: 2,
    });
  });

  test('takes no action', () => {
    const race = as('support-3', { hands: { 1: 'advance+1 advance+1' } });
    race.play('1: play advance+1 on 3', '1: play advance+1 on 3');
    expect(race.play('1: use support-3a on 3').at[3]).toBe(5);
  });

  test('is over once a die is rolled', () => {
    const race = as('support-3', { double: [1] }).roll(4, 1, 4);
    expect(race).toMatchObject({ used: [], turn: 2 });
  });
});

describe('support-3b', () => {
  const hands = { 1: 'advance+1 setback-1 advance+2 advance+3' };

  test('plays two cards as a Purify for one action, then steps on', () => {
    const race = as('support-3', { hands, clumsy: [3], marks: { 2: 1 } });
    expect(race.play('1: use support-3b with advance+1 setback-1 on 3 clumsy')).toMatchObject({
      at: { 1: 2 },
      cards: { 1: 3 },
      clumsy: [],
      discards: 'advance+1 clumsy setback-1',
    });
    expect(race.play('1: play advance+2 on 3').offers('play')).toEqual([]);
  });

  test('saves its own turn', () => {
    const race = as('support-3', { hands, clumsy: [1, 3] });
    expect(race.targets('use')).toEqual([1]);
    race.play('1: use support-3b with advance+1 setback-1 on 1 clumsy');
    race.play('1: play advance+2 on 1', '1: play advance+3 on 1');
    expect(race).toMatchObject({ at: { 1: 7 }, turn: 1 });
  });

  test('needs two cards and something to remove', () => {
    expect(as('support-3', { hands }).offers('use support-3b')).toEqual([]);
    const race = as('support-3', { hands: { 1: 'advance+1' }, clumsy: [3] });
    expect(race.offers('use support-3b')).toEqual([]);
  });
});

describe('support-4a', () => {
  const rolled = (setting) =>
    as('support-4', { at: { 1: 49 }, hands: { 1: 'purify' }, ...setting }).roll(5);
  const split = (share, setting) =>
    rolled(setting).play('1: use support-4a with purify', `1: use support-4a ${share}`);

  test('discards a card to split the roll; its own share comes first and both resolve', () => {
    expect(split('on 3 +3', { marks: { 51: 1, 4: 2 } })).toMatchObject({
      moves: ['1: 49 to 51', '3: 1 to 4'],
      cards: { 1: 1, 3: 2 },
      discards: 'purify',
    });
  });

  test('either share may be 0, and still resolves', () => {
    const setting = { at: { 1: 49, 3: 7 }, marks: { 49: 1, 7: 1 } };
    expect(split('on 3 +5', setting)).toMatchObject({ at: { 1: 49, 3: 12 }, cards: { 1: 1 } });
    expect(split('on 3 +0', setting)).toMatchObject({ at: { 1: 54, 3: 7 }, cards: { 3: 1 } });
    expect(() => split('on 3 +6')).toThrow('not legal');
    expect(() => split('on 1 +2')).toThrow('not legal');
  });

  test('the other share is no targeted move', () => {
    const race = split('on 2 +3', {
      cast: { 1: 'support-4 support-5a', 2: 'core-4' },
      hands: { 1: 'purify', 2: 'stand-firm' },
    });
    expect(race).toMatchObject({ at: { 2: 4 }, cards: { 2: 1 }, turn: 2 });
  });

  test('does not from 50, without a card, or if it declines', () => {
    expect(rolled({ at: { 1: 50 } })).toMatchObject({ at: { 1: 55 }, turn: 2 });
    expect(rolled({ hands: {} })).toMatchObject({ at: { 1: 54 }, turn: 2 });
    expect(rolled().play('1: pass')).toMatchObject({ at: { 1: 54 }, cards: { 1: 1 } });
  });
});

describe('support-4b', () => {
  test('draws when anyone ends their own turn on a multiple of 11', () => {
    const race = as('support-4', { at: { 1: 52, 2: 20, 3: 20 } });
    expect(race.roll(3).cards[1]).toBe(1);
    expect(race.roll(2).cards[1]).toBe(2);
    expect(race.roll(3).cards[1]).toBe(2);
  });

  test.each([
    [3, 1],
    [4, 0],
  ])('is checked after core-4b: a roll of %i from 7 draws %i', (face, cards) => {
    const race = position({
      cast: { 1: 'core-4', 2: 'support-4' },
      at: { 1: 7 },
      hands: { 1: 'purify' },
    });
    expect(race.roll(face).play('1: use core-4b with purify on 3').cards[2]).toBe(cards);
  });

  test('does not count a skipped turn', () => {
    const race = as('support-4', { at: { 1: 11 }, clumsy: [1] });
    expect(race).toMatchObject({ cards: { 1: 0 }, turn: 2 });
  });
});

describe('support-5a', () => {
  const start = (hand) => as('support-5', { at: { 2: 20 }, hands: { 1: hand } });

  test('doubles its targeted moves, either way', () => {
    const race = start('advance+3 setback-2');
    race.play('1: play advance+3 on 3', '1: play setback-2 on 2');
    expect(race.at).toMatchObject({ 2: 16, 3: 7 });
  });

  test('does not double its own moves, Everyone Moves, or moves aimed at it', () => {
    expect(start('advance+3').play('1: play advance+3 on 1').roll(2).at[1]).toBe(6);
    expect(start('everyone+2').play('1: play everyone+2').at).toEqual({ 1: 3, 2: 22, 3: 3, 4: 3 });
    const race = position({ cast: { 3: 'support-5' }, hands: { 1: 'advance+3' } });
    expect(race.play('1: play advance+3 on 3').at[3]).toBe(4);
  });
});

describe('support-5b', () => {
  const played = (hands) =>
    as('support-5', { hands: { 1: 'everyone+2', ...hands } }).play('1: play everyone+2');

  test('gives Everyone Moves to another player once it is played', () => {
    expect(played().targets('use')).toEqual([2, 3, 4]);
    const race = played().play('1: use support-5b on 3');
    expect(race).toMatchObject({ hands: { 3: 'everyone+2' }, discards: '' });
  });

  test('the card is discarded if it declines, or the hand is full', () => {
    expect(played().play('1: pass').discards).toBe('everyone+2');
    const race = played({ 3: FULL_HAND }).play('1: use support-5b on 3');
    expect(race).toMatchObject({ cards: { 3: 5 }, discards: 'everyone+2' });
  });

  test('gives no other card', () => {
    const race = as('support-5', { hands: { 1: 'advance+2' } }).play('1: play advance+2 on 3');
    expect(race.legal).toEqual(['roll']);
  });
});

describe('support-6a', () => {
  const from = (square) => as('support-6', { at: { 1: square }, marks: { 22: 2, 2: 1 } });

  test('on reaching the third row, moves another player 4 and drops two rows', () => {
    const race = from(19).roll(3);
    expect(race.targets('use')).toEqual([2, 3, 4]);
    expect(race.play('1: use support-6a on 3')).toMatchObject({
      moves: ['1: 19 to 22', '3: 1 to 5', '1: 22 to 2'],
      cards: { 1: 1 },
    });
  });

  test('may stay', () => {
    expect(from(19).roll(3).play('1: pass')).toMatchObject({ at: { 1: 22 }, cards: { 1: 2 } });
  });

  test("acts on another player's turn", () => {
    const race = position({ cast: { 3: 'support-6' }, at: { 3: 40 }, hands: { 1: 'advance+1' } });
    race.play('1: play advance+1 on 3', '3: use support-6a on 1');
    expect(race.at).toMatchObject({ 1: 5, 3: 21 });
  });

  test('does not in the second row, along a row, or going down', () => {
    expect([from(9).roll(3).turn, from(24).roll(6).turn]).toEqual([2, 2]);
    const race = as('support-6', { at: { 1: 41 }, hands: { 1: 'setback-1' } });
    expect(race.play('1: play setback-1 on 1').legal).toEqual(['roll']);
  });
});

describe('support-6b', () => {
  test('plays four cards as one move: 2 for an Advance and 1 for any other', () => {
    const race = as('support-6', { hands: { 1: 'advance+1 advance+4 everyone+2 setback-3' } });
    expect(race.targets('use')).toEqual([1, 2, 3, 4]);
    expect(race.play('1: use support-6b on 3')).toMatchObject({
      moves: ['3: 1 to 7'],
      discards: 'advance+1 advance+4 everyone+2 setback-3',
    });
  });

  test('does not with three', () => {
    expect(as('support-6', { hands: { 1: 'purify purify purify' } }).offers('use')).toEqual([]);
  });
});
