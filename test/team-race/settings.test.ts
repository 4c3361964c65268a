import { describe, expect, test } from 'vitest';
import { readSetup } from '../../src/engine/setup.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { position } from './position.ts';

describe('with an exact finish', () => {
  const race = (more) => position({ exactFinish: true, at: { 1: 97 }, ...more });

  test('the exact roll wins', () => {
    expect(race().roll(3).winners).toEqual([1, 3]);
  });

  test('a higher roll bounces back, and resolves where it stops', () => {
    expect(race({ marks: { 98: 2 } }).roll(5)).toMatchObject({
      at: { 1: 98 },
      cards: { 1: 2 },
      turn: 2,
    });
  });

  test('a piece that is thrown past both of its ends has still turned round', () => {
    const far = { cast: { 1: 'fun-2c' }, hands: { 1: 'advance+99' }, deck: { 'advance+99': 1 } };
    const game = race({ ...far, length: 20, at: { 1: 5 } }).play('1: play advance+99 on 1');
    expect(game).toMatchObject({ at: { 1: 20 }, used: ['fun-2c'] });
  });

  test('a card bounces too', () => {
    const game = race({ hands: { 1: 'advance+4' } }).play('1: play advance+4 on 1');
    expect(game.at[1]).toBe(99);
  });

  test('a piece that turns round bounces off square 1, and not off the last', () => {
    expect(race({ cast: { 1: 'fun-2c' } }).roll(5).at[1]).toBe(98);
    expect(race({ cast: { 1: 'fun-2c' }, at: { 1: 197 } }).roll(5).at[1]).toBe(4);
  });
});

describe('when shifts resolve', () => {
  const track = { shifts: { 4: 3, 7: 2 }, marks: { 7: 1, 9: 2 } };

  test('a shift leads to a draw and to the next shift', () => {
    expect(position(track).roll(3)).toMatchObject({ at: { 1: 7 }, cards: { 1: 0 } });
    expect(position({ ...track, shiftsResolve: true }).roll(3)).toMatchObject({
      at: { 1: 9 },
      cards: { 1: 3 },
    });
  });

  test('a shift that is halved to nothing does not resolve again', () => {
    const sticky = { cast: { 1: 'core-1a' }, shifts: { 4: -1 }, marks: { 4: 1 } };
    expect(position({ ...sticky, shiftsResolve: true }).roll(3)).toMatchObject({
      at: { 1: 4 },
      cards: { 1: 1 },
    });
  });

  test('a ring of shifts ends at the move cap', () => {
    const game = position({ shifts: { 4: 3, 7: -3 }, shiftsResolve: true }).roll(3);
    expect(game.events.filter(({ type }) => type === 'moveCap')).toHaveLength(1);
    expect(game.turn).toBe(2);
  });
});

describe('an edition of six characters', () => {
  const entries = Object.entries(ORIGINAL.characters).filter(([id]) => /^[cs].*[12]$/.test(id));
  const edition = { ...ORIGINAL, characters: Object.fromEntries(entries) };
  const seat = (players, teams) => () =>
    readSetup(teamRace, { players, options: { teams }, edition });

  test('seats two teams of three', () => {
    expect(seat(6, 2)()).toMatchObject({ players: 6, edition });
  });

  test('says what a larger table lacks', () => {
    expect(seat(3, 3)).toThrow('3 teams need 3 core characters, and this edition has 2.');
    expect(seat(8, 2)).toThrow('8 players need 8 characters that are not fun');
  });
});
