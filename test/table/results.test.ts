import { expect, test } from 'vitest';
import { resultsOf } from '../../src/table/results.ts';

let time = 0;

/** A finished game, later than the last one made. Players sit on sides of their own by default. */
const game = (players, rest = {}) => ({
  id: `table-${++time}`,
  game: 'cant-stop',
  options: {},
  stage: 'over',
  changedAt: time,
  players: players.map((player, pawn) => ({ pawn, ...player })),
  ...rest,
});

const me = { name: 'Ann', key: 'ann', you: true };
const ben = { name: 'Ben', key: 'ben' };
const cat = { name: 'Cat', key: 'cat' };
const bot = { name: 'normal' };
const won = (player) => ({ ...player, won: true });
const solo = (turns, rest = {}, player = won(me)) => game([player], { turns, ...rest });

const scores = ({ rivals }) => rivals.map((r) => `${r.name} ${r.won}-${r.lost} of ${r.played}`);

test('each game has its own count, without solitaire and abandoned games', () => {
  const { games, history } = resultsOf([
    game([won(me), bot]),
    game([me, won(ben)]),
    game([me, ben], { game: 'team-race', drawn: true }),
    game([me, ben], { ending: 'abandoned' }),
    solo(9),
  ]);
  expect(Object.fromEntries(games)).toEqual({
    'cant-stop': { played: 2, won: 1 },
    'team-race': { played: 1, won: 0 },
  });
  expect(history.map(({ verdict }) => verdict)).toEqual(['solitaire', 'drawn', 'lost', 'won']);
});

test('resigning against bots is a loss, though nobody has won', () => {
  const { history } = resultsOf([game([me, bot, bot], { ending: 'resigned' })]);
  expect(history[0].verdict).toBe('lost');
});

test('a game that a stand-in won is lost, and so is a drawn one that was resigned', () => {
  const resigned = (player) => ({ ...player, absence: 'resigned' });
  const { history } = resultsOf([
    game([me, resigned(ben), cat]),
    game([resigned(me), ben, cat], { drawn: true }),
  ]);
  expect(history.map(({ verdict }) => verdict)).toEqual(['lost', 'lost']);
});

test('a third side’s win, or a shared one, beats neither of two rivals', () => {
  const results = resultsOf([
    game([me, cat, won(ben)]),
    game([won(me), won(ben), bot]),
    game([won(me), ben]),
    game([me, ben], { ending: 'abandoned' }),
  ]);
  expect(scores(results)).toEqual(['Ben 1-1 of 3', 'Cat 0-0 of 1']);
});

test('a rival goes by their latest name, and a namesake is someone else', () => {
  const older = game([won(me), ben]);
  const newer = game([won(me), { ...ben, name: 'Cat' }, cat]);
  expect(scores(resultsOf([newer, older]))).toEqual(['Cat 2-0 of 2', 'Cat 1-0 of 1']);
});

test('a team-mate is no rival', () => {
  const results = resultsOf([game([won(me), cat, { ...won(ben), pawn: 0 }, { ...bot, pawn: 1 }])]);
  expect(scores(results)).toEqual(['Cat 1-0 of 1']);
});

test('someone who shared the device is one rival, on the server and offline', () => {
  const results = resultsOf([
    game([me, won({ name: 'Gran', key: 'ann/Gran', local: true })]),
    game([won({ ...me, key: 'device' }), { name: 'Gran', key: 'device/Gran', local: true }]),
  ]);
  expect(scores(results)).toEqual(['Gran 1-1 of 2']);
});

test('a streak is broken by a loss, and not by solitaire or an abandoned game', () => {
  const win = () => game([won(me), ben]);
  const abandoned = () => game([me, ben], { ending: 'abandoned' });
  const tables = [win(), solo(9), win(), abandoned(), win(), game([me, won(ben)]), win()];
  expect(resultsOf(tables).streak).toBe(3);
});

test('each set of options has a solitaire best, which a tie does not replace', () => {
  const tables = [
    solo(9, { options: { a: 1, b: 2 } }),
    solo(7, { options: { b: 2, a: 1 } }),
    solo(7, { options: { a: 1, b: 2 } }),
    solo(12, { options: { a: 2, b: 2 } }),
  ];
  expect(resultsOf(tables).solitaire.map(({ turns, table }) => [turns, table])).toEqual([
    [7, tables[1].id],
    [12, tables[3].id],
  ]);
});

test.each([
  ['was resigned', solo(1, { ending: 'resigned' })],
  ['was abandoned', solo(1, { ending: 'abandoned' }, me)],
  ['a bot moved in', solo(5, {}, { ...won(me), botMoves: 1 })],
])('a solitaire game that %s sets no best', (_, table) => {
  expect(resultsOf([table]).solitaire).toEqual([]);
});

test('a solitaire game with a hint sets no record', () => {
  const { solitaire } = resultsOf([solo(9), solo(6, {}, { ...won(me), hints: 1 })]);
  expect(solitaire.map(({ turns }) => turns)).toEqual([9]);
});
