// Where two rules meet.
import { expect, test } from 'vitest';
import { position } from './position.ts';

test('core-4a draws for the distance that control-2a has made, up to the hand limit', () => {
  const hit = (answer) =>
    position({
      cast: { 1: 'control-2', 2: 'core-4' },
      at: { 2: 30 },
      hands: { 1: 'setback-2 double' },
    }).play('1: play setback-2 on 2', `1: ${answer}`);
  expect(hit('use control-2a')).toMatchObject({ at: { 2: 26 }, cards: { 2: 4 } });
  expect(hit('use control-2a with double')).toMatchObject({ at: { 2: 24 }, cards: { 2: 5 } });
});

test('core-4a draws although an earlier ability has moved it on', () => {
  const race = position({
    cast: { 1: 'control-5', 2: 'core-4' },
    at: { 1: 15, 2: 27 },
    hands: { 1: 'setback-1' },
  });
  race.play('1: play setback-1 on 2', '1: use control-5a on 2');
  expect(race).toMatchObject({ at: { 2: 24 }, cards: { 2: 3 } });
});

test('Stand Firm is asked after control-2a has paid, and the payment is lost', () => {
  const race = position({
    cast: { 1: 'control-2', 2: 'core-4' },
    at: { 2: 30 },
    hands: { 1: 'setback-2 double', 2: 'stand-firm' },
  });
  race.play('1: play setback-2 on 2', '1: use control-2a with double', '2: play stand-firm');
  expect(race).toMatchObject({ at: { 2: 30 }, cards: { 1: 0, 2: 0 } });
});

test('Stand Firm meets the whole distance that support-5a has made', () => {
  const aimed = () =>
    position({
      cast: { 1: 'support-5' },
      at: { 2: 30 },
      hands: { 1: 'setback-3', 2: 'stand-firm' },
    }).play('1: play setback-3 on 2');
  expect(aimed()).toMatchObject({ used: ['support-5a'], asked: 2 });
  expect(aimed().play('2: pass').at[2]).toBe(24);
  const stopped = aimed().play('2: play stand-firm');
  expect(stopped.moves).toEqual([]);
  expect(stopped.events.find(({ type }) => type === 'cancel').hop.distance).toBe(-6);
});

test('control-5a and fun-3b act in seat order, and the later one looks again', () => {
  const under = () =>
    position({ cast: { 1: 'control-5', 2: 'fun-3' }, at: { 1: 32, 2: 26 } }).roll(3);
  expect(under().play('1: use control-5a on 2')).toMatchObject({ at: { 2: 24 }, turn: 2 });
  expect(under().play('1: pass')).toMatchObject({ at: { 2: 15 }, turn: 2 });

  const first = position({ cast: { 1: 'fun-3', 2: 'control-5' }, at: { 1: 23, 2: 35 } }).roll(3);
  expect(first).toMatchObject({ at: { 1: 15 }, turn: 2, legal: ['roll'] });
});

test('fun-3b climbs off control-5, into its reach', () => {
  const race = position({ cast: { 1: 'fun-3', 2: 'control-5' }, at: { 1: 23, 2: 26 } }).roll(3);
  race.play('2: use control-5a on 1');
  expect(race.moves).toEqual(['1: 23 to 26', '1: 26 to 35', '1: 35 to 33']);
});

test('fun-3b does not bounce for ever between a player and a shift', () => {
  const race = position({ cast: { 1: 'fun-3' }, at: { 1: 27, 2: 30 }, shifts: { 31: -1 } }).roll(3);
  expect(race).toMatchObject({ moves: ['1: 27 to 30', '1: 30 to 31', '1: 31 to 30'], turn: 2 });
});

test('a Triple sets off roll abilities on its three forward rolls, each after its die', () => {
  const race = position({ cast: { 1: 'core-1b core-2a control-3b' }, at: { 2: 50 }, double: [1] });
  race.play('1: use core-1b', 'die 6', '1: pass', 'die 6', 'die 2', 'die 4', 'die 6');
  race.play('1: use control-3b', '1: use control-3b on 2');
  expect(race.moves).toEqual([
    ...['1: 1 to 7', '1: 7 to 10', '1: 10 to 4', '1: 4 to 6', '1: 6 to 2'],
    ...['1: 2 to 6', '2: 50 to 48', '1: 6 to 9'],
  ]);
});

test("core-1's Triple halves the shifts of forward and backward rolls alike", () => {
  const race = position({
    cast: { 1: 'core-1' },
    at: { 1: 20 },
    double: [1],
    shifts: { 26: -5, 21: -4 },
  });
  race.play('1: use core-1b', 'die 6', 'die 3', 'die 1', 'die 1', 'die 4');
  expect(race).toMatchObject({ at: { 1: 23 }, used: ['core-1b', 'core-1a', 'core-1a'], turn: 2 });
});

test('the first piece to finish ends Everyone Moves, and may be a rival', () => {
  const race = position({ at: { 2: 98, 3: 99 }, hands: { 1: 'everyone+2' } });
  expect(race.play('1: play everyone+2')).toMatchObject({
    at: { 1: 3, 2: 100, 3: 99, 4: 1 },
    winners: [2, 4],
    legal: [],
  });
});

test('a win ends a Double before its backward roll', () => {
  expect(position({ at: { 1: 97 }, double: [1] }).roll(3).winners).toEqual([1, 3]);
});

test('a win ends an ability before its price, and before any arrival', () => {
  const race = position({ cast: { 1: 'support-6', 3: 'core-4 core-3b' }, at: { 1: 39, 3: 96 } });
  expect(race.roll(3).play('1: use support-6a on 3')).toMatchObject({
    at: { 1: 42, 3: 100 },
    cards: { 3: 0 },
    winners: [1, 3],
  });
});

test('a start ability or a shift may win', () => {
  expect(position({ cast: { 1: 'core-5' }, at: { 1: 97, 2: 91 } }).winners).toEqual([1, 3]);
  expect(position({ at: { 1: 95 }, shifts: { 96: 6 } }).roll(1).winners).toEqual([1, 3]);
});
