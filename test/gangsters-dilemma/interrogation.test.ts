import { describe, expect, test } from 'vitest';
import { position } from './position.ts';

const BEFORE = { gin: 2, cash: 3 };
const BUSTED = { cash: 3 };
const PAID = { gin: 2 };
const looted = (share) => ({ crate: 1, gin: 2, cash: 3 + share });

/** So many gangsters at the Warehouse, which holds $7. The cop starts with nothing. */
function atTheWarehouse(gangsters, patrol = [1, 2]) {
  const seats = Array.from({ length: gangsters }, (_, index) => index + 2);
  const has = { 1: {}, ...Object.fromEntries(seats.map((seat) => [seat, BEFORE])) };
  const game = position({ players: Math.max(3, gangsters + 1), has, cash: [7, 2, 2, 2, 2, 2] });
  game.plan(patrol, ...seats.map(() => 1), ...(gangsters === 1 ? [3] : []));
  return { ...game, suspects: () => seats.map(game.has) };
}

function questioned(...answers) {
  const game = atTheWarehouse(answers.length);
  game.answer(...answers);
  return game;
}

describe('the outcome table', () => {
  test('with no cop, everyone loots', () => {
    expect(atTheWarehouse(2, [5, 6]).suspects()).toEqual([looted(3), looted(3)]);
  });

  test('one gangster with the cop is busted, with no choice, and keeps their cash', () => {
    const game = atTheWarehouse(1);
    expect(game.suspects()).toEqual([BUSTED]);
    expect(game.has(1)).toEqual({ gin: 2 });
    expect(game.view().round).toBe(2);
  });

  test('a bribe moves $3 to the cop, leaves the loot alone, and is no arrest', () => {
    const game = questioned('bribe', 'bribe');
    expect(game.suspects()).toEqual([PAID, PAID]);
    expect(game.has(1)).toEqual({ cash: 6 });
    expect(game.view().closed).toContain(1);
  });

  test('if the rest are all silent, they loot', () => {
    expect(questioned('silent', 'silent').suspects()).toEqual([looted(3), looted(3)]);
    expect(questioned('silent', 'bribe').suspects()).toEqual([looted(7), PAID]);
  });

  test('if the rest all talk, they are busted', () => {
    expect(questioned('talk', 'talk').suspects()).toEqual([BUSTED, BUSTED]);
  });

  test('so is a lone talker among bribers', () => {
    expect(questioned('bribe', 'talk', 'bribe').suspects()).toEqual([PAID, BUSTED, PAID]);
  });

  test('if one talks and others are silent, the silent are busted and the talker loots', () => {
    expect(questioned('silent', 'talk', 'silent').suspects()).toEqual([BUSTED, looted(7), BUSTED]);
  });

  test('if several talk and others are silent, all are busted', () => {
    expect(questioned('talk', 'silent', 'talk').suspects()).toEqual([BUSTED, BUSTED, BUSTED]);
  });
});

const mixes = (suspects) =>
  suspects === 0
    ? [[]]
    : mixes(suspects - 1).flatMap((rest) =>
        ['talk', 'silent', 'bribe'].map((one) => [one, ...rest]),
      );

/** The table read row by row, where the rules work out each suspect's fate alone. */
function whoLoots(answers) {
  const rest = answers.filter((answer) => answer !== 'bribe');
  const talkers = rest.filter((answer) => answer === 'talk').length;
  if (talkers === 0) return 'silent';
  if (talkers === rest.length) return 'nobody';
  return talkers === 1 ? 'talk' : 'nobody';
}

describe.each([2, 3, 4, 5, 6])('%i suspects', (suspects) => {
  test.each(mixes(suspects).map((answers) => [answers.join(' '), answers]))('%s', (_, answers) => {
    const count = (kind) => answers.filter((answer) => answer === kind).length;
    const looter = whoLoots(answers);
    const share = count(looter) && Math.floor(7 / count(looter));
    const busts = suspects - count('bribe') - count(looter);

    const game = questioned(...answers);
    const expected = { bribe: PAID, [looter]: looted(share) };
    expect(game.suspects()).toEqual(answers.map((answer) => expected[answer] ?? BUSTED));
    const { players, cash, closed } = game.view();
    expect(players[0]).toMatchObject({ cash: 3 * count('bribe'), loot: { gin: 2 * busts } });
    expect(cash[0]).toBe(7 - share * count(looter) + 1);
    expect(closed).toEqual(busts > 0 ? [2] : [1, 2]);
  });
});

test('a bribe needs $3', () => {
  const game = position({ has: { 2: { cash: 2 }, 3: { cash: 3 } } }).plan([1, 2], 1, 1, 3);
  expect(game.legal(2)).toEqual(['talk', 'silent']);
  expect(game.legal(3)).toEqual(['talk', 'silent', 'bribe']);
});

test('both locations answer at once and in secret, and are judged apart', () => {
  const game = position({ players: 6 }).plan([1, 2], 2, 1, 2, 1, 3);
  expect(game.asked()).toEqual([2, 3, 4, 5]);

  game.play('3: silent', '5: silent', '2: talk');
  expect(game.view(2).answers).toEqual([null, 'talk', 'hidden', null, 'hidden', null]);
  expect(game.view().pastAnswers[1]).toEqual({ talk: 0, silent: 0, bribe: 0 });
  expect([game.has(3), game.has(6)]).toEqual(Array(2).fill({ gin: 1, cash: 1 }));

  game.play('4: silent');
  expect([2, 3, 4, 5].map(game.has)).toEqual([
    { art: 1, gin: 1, cash: 3 },
    { crate: 1, gin: 1, cash: 2 },
    { cash: 1 },
    { crate: 1, gin: 1, cash: 2 },
  ]);
  expect(game.view().pastAnswers[1]).toEqual({ talk: 1, silent: 0, bribe: 0 });
});
