import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { demandIdsOf, demandOf } from '../../src/games/gangsters-dilemma/demands.ts';
import { gangstersDilemma } from '../../src/games/gangsters-dilemma/rules.ts';
import { position } from './position.ts';

const start = (players, options) =>
  Match.start(gangstersDilemma, readSetup(gangstersDilemma, { players, options }));
const bagOf = (match) => match.next().bag.map(gangstersDilemma.outcomes.format);

describe('set-up', () => {
  test('draws a cop, then three different demands', () => {
    const match = start(3);
    expect(bagOf(match)).toEqual(['cop 1', 'cop 2', 'cop 3']);
    match.play('cop 2');
    expect(bagOf(match)).toHaveLength(21);
    match.play('demand art-gin');
    expect(() => match.play('demand art-gin')).toThrow(
      'A chance outcome is due: "demand crate-art"',
    );
    match.play('demand 2gin');
    match.play('demand 3art');
    expect(match.asked()).toEqual([1, 2, 3]);
    expect(match.view(null)).toMatchObject({
      cop: 2,
      closed: [],
      cash: [2, 2, 2, 2, 2, 2],
      demands: ['art-gin', '2gin', '3art'],
      players: Array(3).fill({ cash: 1, score: 0, loot: { crate: 0, art: 0, jewel: 0, gin: 1 } }),
    });
  });

  test('seats 3 to 7, or to 5 in a compact city', () => {
    expect(() => start(2)).toThrow('is for 3, 4, 5, 6 or 7 players, not 2');
    expect(() => start(6, { compact: true })).toThrow('with compact=true is for 3, 4 or 5');
  });
});

describe('planning', () => {
  test('a gangster visits one open location, and the cop patrols two', () => {
    const game = position({ closed: [2, 4, 5] });
    expect(game.legal(1)).toEqual(['patrol 1 3', 'patrol 1 6', 'patrol 3 6']);
    expect(game.legal(2)).toEqual(['visit 1', 'visit 3', 'visit 6']);
  });

  test.each([
    '1: visit 3',
    '1: patrol 3 3',
    '1: patrol 3',
    '2: patrol 1 2',
    '2: visit 7',
    '2: talk',
  ])("%s is refused, with that seat's own moves", (entry) => {
    expect(() => position().play(entry)).toThrow(
      new RegExp(`Legal: ("${entry[0]}: [^"]+"(, | or |\\.))+$`),
    );
  });

  test('a plan is made once, in any order, and its locations too', () => {
    const game = position().play('3: visit 2', '1:  Patrol 4 1');
    expect(game.asked()).toEqual([2, 4]);
    expect(game.view(1).plans).toEqual([[1, 4], null, 'hidden', null]);
    expect(() => game.play('3: visit 1')).toThrow('A move is due from seat 2 or 4.');
  });

  test("the cards are turned from the cop's left, and the cop's last", () => {
    const { events } = position({ cop: 3 }).plan(1, 2, [5, 6], 4);
    const turned = events.filter(({ type }) => type === 'visit' || type === 'patrol');
    expect(turned.map(({ seat, location }) => [seat, location])).toEqual([
      [4, 4],
      [1, 1],
      [2, 2],
      [3, 5],
      [3, 6],
    ]);
  });
});

describe('looting', () => {
  test.each([
    [1, 'crate'],
    [2, 'art'],
    [3, 'jewel'],
    [4, 'gin'],
  ])('location %i gives a %s and its cash', (location, good) => {
    const game = position({ players: 3, has: { 2: {} } }).plan([5, 6], location, 5);
    expect(game.has(2)).toEqual({ [good]: 1, cash: 2 });
  });

  test('looters split the cash evenly, and the remainder stays', () => {
    const game = position({ cash: [8, 2, 2, 2, 2, 2] }).plan([5, 6], 1, 1, 1);
    for (const seat of [2, 3, 4]) expect(game.has(seat)).toEqual({ crate: 1, gin: 1, cash: 3 });
    expect(game.view().cash[0]).toBe(2 + 1);
  });
});

describe('a market', () => {
  test("splits its cash, then serves each looter in full, from the cop's left", () => {
    const game = position({ cop: 3 }).plan(5, 1, [2, 3], 5);
    expect([game.has(1).cash, game.has(4).cash]).toEqual([2, 2]);
    expect(game.asked()).toEqual([4]);
    expect(game.legal(4)).toEqual(['loot art', 'loot jewel']);
    expect(game.play('4: loot art').asked()).toEqual([4]);
    expect(game.play('4: pass').asked()).toEqual([1]);
  });

  test('sells one good for $3, paid with the cash just taken', () => {
    const game = position().plan([1, 2], 6, 3, 3).play('2: loot crate');
    expect(game.legal(2)).toEqual(['buy crate', 'buy gin', 'sell crate', 'sell gin', 'pass']);
    expect(game.play('2: buy gin').has(2)).toEqual({ crate: 1, gin: 2 });
    expect(game.view()).toMatchObject({ round: 2, cash: [3, 3, 1, 3, 2, 0] });
  });

  test('buys one of its own goods for $2, even the one just taken', () => {
    const game = position({ has: { 2: { gin: 1 } } })
      .plan([1, 2], 5, 3, 3)
      .play('2: loot jewel');
    expect(game.legal(2)).toEqual(['sell jewel', 'pass']);
    expect(game.play('2: sell jewel').has(2)).toEqual({ gin: 1, cash: 4 });
  });

  test('comes after the lower numbers and before the higher', () => {
    const game = position().plan([1, 6], 1, 5, 6);
    expect([game.has(2), game.has(4)]).toEqual([{ cash: 1 }, { gin: 1, cash: 1 }]);
    expect(game.play('3: loot art', '3: pass').has(4)).toEqual({ cash: 1 });
  });

  test('is open to those who walk out of its interrogation', () => {
    const game = position().plan([5, 6], 5, 5, 1).answer('silent', 'talk');
    expect(game.asked()).toEqual([3]);
    expect(game.has(3).cash).toBe(3);
  });

  test('in a compact city is location 5, with all four goods', () => {
    const game = position({ compact: true });
    expect(game.view().cash).toEqual([2, 2, 2, 2, 2]);
    expect(() => game.play('2: visit 6')).toThrow('not legal');
    game.plan([1, 2], 5, 3, 3);
    expect(game.legal(2)).toEqual(['loot crate', 'loot art', 'loot jewel', 'loot gin']);
    expect(game.play('2: loot art', '2: buy crate').view().cash).toEqual([3, 3, 1, 3, 0]);
  });
});

describe('demands', () => {
  test('are the 21 recipes', () => {
    const recipe = (id) => {
      const { points, loot, cash } = demandOf({}, id);
      const goods = Object.entries(loot).flatMap(([good, count]) => Array(count).fill(good[0]));
      return `${id} ${goods.join('')}${cash ? `$${cash}` : ''}=${points}`;
    };
    expect(demandIdsOf({}).map(recipe).join(', ')).toBe(
      'crate-art ca=4, crate-jewel cj=4, crate-gin cg=4, art-jewel aj=4, art-gin ag=4, ' +
        'jewel-gin jg=4, crate-art-jewel caj=7, crate-art-gin cag=7, crate-jewel-gin cjg=7, ' +
        'art-jewel-gin ajg=7, 2crate cc$3=7, 2art aa$3=7, 2jewel jj$3=7, 2gin gg$3=7, ' +
        'one-of-each cajg=10, 2crate-2gin ccgg=10, 2art-2jewel aajj=10, 3crate ccc$4=10, ' +
        '3art aaa$4=10, 3jewel jjj$4=10, 3gin ggg$4=10',
    );
  });

  const rich = { art: 3, gin: 3, cash: 3 };
  const demands = ['art-gin', '2gin', '3jewel'];
  const atDeliveries = (has, facts) =>
    position({ cop: 2, demands, has, ...facts }).plan(1, [5, 6], 1, 1);

  test("are offered from the cop's left, the cop last, and only to those who can pay", () => {
    const game = atDeliveries({ 1: rich, 2: rich, 4: rich });
    expect(game.legal(4)).toEqual(['deliver art-gin', 'deliver 2gin', 'pass']);
    expect(game.play('4: pass').asked()).toEqual([1]);
    expect(game.play('1: pass').asked()).toEqual([2]);
    expect(game.play('2: pass').view().round).toBe(2);
  });

  test('need their cash as well as their goods', () => {
    expect(atDeliveries({ 3: { gin: 2, cash: 2 } }).view().round).toBe(2);
  });

  test('are paid for, one a round, and replaced in the same place', () => {
    const game = atDeliveries({ 3: rich }).play('3: deliver 2gin');
    expect(game.has(3)).toEqual({ crate: 1, art: 3, gin: 1, score: 7 });
    expect(game.asked()).toEqual([]);
    expect(bagOf(game.match)).toHaveLength(18);
    expect(game.play('demand 3art').view()).toMatchObject({
      demands: ['art-gin', '3art', '3jewel'],
      round: 2,
    });
  });

  test('may be delivered as soon as they appear, but only by those yet to go', () => {
    const game = atDeliveries({ 4: rich }).play('4: deliver 2gin', 'demand crate-gin');
    expect(game.asked()).toEqual([1]);
    expect(game.play('1: pass').view().round).toBe(2);
  });

  test('come back when the deck is empty, the last one delivered too', () => {
    const game = atDeliveries({ 3: rich, 4: rich }, { deck: ['3art'] }).play('3: deliver 2gin');
    expect(bagOf(game.match)).toEqual(['demand 3art']);
    game.play('demand 3art', '4: deliver art-gin');
    const notFaceUp = demandIdsOf({}).filter((id) => id !== '3art' && id !== '3jewel');
    expect(bagOf(game.match)).toEqual(notFaceUp.map((id) => `demand ${id}`));
  });

  test('win on the spot at 21 points, with no new card', () => {
    const near = { ...rich, score: 17 };
    const game = atDeliveries({ 3: near, 4: near }).play('3: deliver art-gin');
    expect(game.match.result()).toEqual({ over: true, winners: [3] });
    expect(game.view().demands).toEqual(['2gin', '3jewel']);
    expect(
      atDeliveries({ 3: { ...rich, score: 16 } })
        .play('3: deliver art-gin')
        .match.result().over,
    ).toBe(false);
  });
});

describe('the clean-up', () => {
  test('closes each patrolled location without an arrest, for one round', () => {
    const game = position().plan([1, 2], 1, 3, 3);
    expect(game.view().closed).toEqual([2]);
    expect(game.plan(3, [4, 6], 3, 3).view().closed).toEqual([4, 6]);
  });

  test('counts a bust with nothing to take as an arrest', () => {
    expect(
      position({ has: { 2: {} } })
        .plan([1, 2], 1, 3, 3)
        .view().closed,
    ).toEqual([2]);
  });

  test('adds $1 to locations 1 to 4, open or closed, and none to the markets', () => {
    const game = position({ closed: [2] }).plan([3, 5], 1, 1, 1);
    expect(game.view().cash).toEqual([3, 3, 3, 3, 2, 2]);
  });

  test('passes the cop to the next seat, and round the table', () => {
    expect(position().plan([5, 6], 1, 1, 1).view().cop).toBe(2);
    expect(position({ cop: 4 }).plan(1, 1, 1, [5, 6]).view().cop).toBe(1);
  });

  test('ends round 200 in a draw', () => {
    const after = (round) => position({ round }).plan([5, 6], 1, 1, 1).match.result();
    expect(after(199).over).toBe(false);
    expect(after(200)).toEqual({ over: true, winners: [] });
  });
});

test('a game recorded under rules 1 still ends as it did', () => {
  const { record, result, view } = JSON.parse(
    readFileSync('test/fixtures/gangsters-dilemma-1.json', 'utf8'),
  );
  const match = Match.start(gangstersDilemma, record);
  for (const entry of record.moves) match.play(entry);
  expect(match.result()).toEqual(result);
  expect(match.view(null)).toMatchObject(view);
});
