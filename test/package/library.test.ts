import { expect, test } from 'vitest';
import { botNames, findBot } from '../../src/library/bots.ts';
import { InputError, seededRandom, setUp, startMatch } from '../../src/library/engine.ts';
import {
  cantStop,
  findGame,
  games,
  readEdition,
  readRecord,
  teamRace,
} from '../../src/library/games.ts';

test('a game is found by its id, with its bots from the weakest up', () => {
  expect(games).toContain(teamRace);
  expect(findGame('Team-Race')).toBe(teamRace);
  expect(botNames(teamRace)).toEqual(['random', 'easy', 'normal', 'expert']);
});

test('a match draws its own chance, and its clone stays behind', () => {
  const match = startMatch(cantStop, setUp(cantStop, { players: 2 }));
  match.play('1: roll');
  const clone = match.clone();
  expect(match.drawChance(seededRandom(1))).toEqual([`dice ${match.view(null).dice.join(' ')}`]);
  expect([match.next().type, clone.next().type]).toEqual(['decide', 'chance']);
});

test.each([
  ['unknown-game', () => findGame('chess')],
  ['unknown-bot', () => findBot(cantStop, 'constructor')],
  ['bad-players', () => setUp(cantStop, { players: 9 })],
  ['bad-option', () => setUp(cantStop, { players: 2, options: { columnsToWin: 9 } })],
  ['bad-edition', () => readEdition(cantStop, 'heights: {7: 0}')],
  ['bad-record', () => readRecord(new TextEncoder().encode('{}'))],
])('%s is an InputError', (code, misuse) => {
  expect(misuse).toThrow(InputError);
  expect(misuse).toThrow(expect.objectContaining({ code }));
});
