import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/engine/fair-dice.ts';
import { Match } from '../../src/engine/match.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import { resultsOf } from '../../src/table/results.ts';
import { Tables } from '../../src/table/tables.ts';
import { ann, at, bob, cy, listen, refused, setUp } from './set-up.ts';

const [A, B] = ['a', 'b'].map((digit) => digit.repeat(64));
const read = (record) => readRecord(Buffer.from(JSON.stringify(record, null, 1)), findGame);
const isChance = (entry) => !entry.includes(':');

async function playedGame(game, players) {
  const { tables, ...parts } = await setUp();
  const id = await tables.open(ann, { game, players, bots: Array(players - 2).fill('normal') });
  const { dice } = await tables.read(id, undefined);
  const heard = await listen(tables, id, bob);
  await tables.join(id, bob, B);
  await tables.start(id, ann, A);
  await at(tables, id).finish();
  return { ...parts, tables, id, dice, heard, record: await tables.record(id) };
}

describe.each([
  ['cant-stop', 2],
  ['gangsters-dilemma', 4],
  ['team-race', 4],
])('%s', async (id, players) => {
  const { game } = findGame(id);
  const { tables, dice, heard, record, ...table } = await playedGame(id, players);
  const { moves, proof } = record;

  test('every draw follows from the secret whose hash came first, and from both players', async () => {
    const { seats } = await tables.read(table.id, undefined);
    expect(dice).toEqual({ hash: hashOf(proof.secret), added: [] });
    expect(proof.randomness).toEqual(seats.map(({ name }) => ({ A, B })[name] ?? null));
    expect(read(record).proven).toBe(moves.filter(isChance).length);
    const without = proof.randomness.map((added) => (added === B ? null : added));
    expect(() => read({ ...record, proof: { ...proof, randomness: without } })).toThrow(
      'proof fails',
    );
  });

  test('nobody is sent the secret', () => {
    expect(heard.join()).toContain(proof.hash);
    expect(heard.join()).not.toContain(proof.secret);
  });

  test('a changed outcome fails at its place, and a record cut short passes', () => {
    const match = Match.start(game, record);
    let changed = 0;
    for (const [index, entry] of moves.entries()) {
      const texts = index % 7 < 2 && match.next().bag?.map(game.outcomes.format);
      const other = texts && texts.find((text) => text !== entry);
      match.play(entry);
      if (!other || changed++ > 8) continue;
      expect(() => read({ ...record, moves: moves.with(index, other) })).toThrow(
        `moves[${index}] (entry ${index + 1}): The dice proof fails: it draws "${entry}" here, not "${other}".`,
      );
      const short = moves.slice(0, index);
      expect(read({ ...record, moves: short }).proven).toBe(short.filter(isChance).length);
    }
    expect(changed).toBeGreaterThan(1);
  });

  test('a game from a position has a fresh secret, and a proof that says where it begins', async () => {
    const from = moves.findLastIndex(isChance);
    const past = { moves: moves.slice(0, from).map((entry) => entry.toUpperCase()) };
    const bots = Array(players - 1).fill('normal');
    const again = await tables.open(cy, { game: id, players, bots, past, seat: 2 });
    await tables.start(again, cy, A);
    await at(tables, again).finish();

    const second = await tables.record(again);
    expect(second.moves.slice(0, from)).toEqual(moves.slice(0, from));
    expect(second.names[1]).toBe('C');
    expect(second.proof).toMatchObject({ from });
    expect(second.proof).not.toHaveProperty('order');
    expect(second.proof.secret).not.toBe(proof.secret);
    expect(read(second).proven).toBe(second.moves.slice(from).filter(isChance).length);
    expect(read({ ...second, moves: second.moves.slice(0, 3) }).proven).toBe(0);
    expect(await tables.read(again, cy)).toMatchObject({
      past: from,
      tally: [],
      dice: { hash: hashOf(`${second.proof.secret}:${from}`) },
    });

    const { games, history } = resultsOf(await tables.listFor(cy, true));
    expect(games.size).toBe(0);
    expect(history).toMatchObject([{ table: { fromPosition: true } }]);
  });
});

describe('a proof in a file', async () => {
  const { record } = await playedGame('cant-stop', 2);
  const { proof } = record;

  test.each([
    [{ secret: A }, /^Line \d+, proof.secret: .*do not give the hash that was published/],
    [
      { order: proof.order.toReversed() },
      `proof.order: The dice proof fails: it draws the order ${proof.order.join(', ')}.`,
    ],
    [{ from: 9999 }, 'do not give the hash'],
    [{ from: -1 }, 'proof.from: It must be 0 or more, not -1.'],
    [{ hash: 'abc' }, 'proof.hash: It must be 64 hexadecimal digits, not "abc".'],
    [{ randomness: [A, 7] }, 'proof.randomness[1] (entry 2): It must be text, not 7.'],
    [{ randomness: [A] }, 'Give one for each of 2 seats, not 1.'],
    [{ secret: undefined }, 'The record has no "proof.secret" field.'],
    [{ secrett: A }, 'proof: Unknown field "secrett". Did you mean "secret"?'],
    [{ version: 2, salt: 1 }, /proof version 2.*Update Parlour/],
  ])('with %j is refused', (change, message) => {
    expect(() => read({ ...record, proof: { ...proof, ...change } })).toThrow(message);
  });

  test('reads the same in capitals', () => {
    const shouted = JSON.parse(JSON.stringify(record).toUpperCase().replaceAll('NULL', 'null'));
    expect(read(shouted).record.proof).toEqual(proof);
  });

  test('leaves an illegal move to be named as one', () => {
    const moves = record.moves.with(0, '1: stop');
    expect(() => read({ ...record, moves })).toThrow('"1: stop" is not legal here');
  });
});

describe('a table', () => {
  async function lobby(request = {}) {
    const { tables, services } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 2, ...request });
    return { tables, services, id, ...at(tables, id) };
  }

  test.each([
    ['a resignation', (tables, id) => tables.resign(id, ann)],
    ['a vote', (tables, id) => Promise.all([ann, bob].map((who) => tables.abandon(id, who, true)))],
  ])('with no randomness reveals its secret after %s, across a restart', async (_, end) => {
    const { tables, services, id, read: look } = await lobby();
    await tables.join(id, bob);
    await tables.start(id, ann);
    const restarted = new Tables(services);
    for (const host of [tables, restarted, tables, restarted, restarted, tables]) {
      const { seats, waitingFor } = await look();
      await at(host, id).play(seats[waitingFor[0] - 1].name === 'A' ? ann : bob);
    }
    await expect(tables.record(id)).rejects.toEqual(refused('not-over'));
    await end(tables, id);
    const record = await restarted.record(id);
    expect(record.proof).toMatchObject({
      hash: (await look()).dice.hash,
      randomness: [null, null],
    });
    expect(read(record).proven).toBeGreaterThan(1);
  });

  test('keeps the first randomness of each player, and takes none once it has started', async () => {
    const { tables, id, read: look } = await lobby();
    await tables.join(id, ann, A);
    await tables.join(id, ann, B);
    await tables.join(id, bob);
    await expect(tables.start(id, bob, B)).rejects.toEqual(refused('not-host'));
    expect((await look()).dice.added).toEqual([1]);
    await tables.start(id, ann);
    await tables.join(id, bob, B);
    await tables.resign(id, bob);
    expect((await tables.record(id)).proof.randomness.toSorted()).toEqual([A, null]);
  });

  test('hands neither its secret nor any randomness on to the next', async () => {
    const { tables, id, read: look } = await lobby();
    await tables.join(id, bob, B);
    const switched = await tables.next(id, ann, 'team-race');
    await tables.start(switched, ann, A);
    await tables.resign(switched, bob);
    const rematch = await tables.next(switched, ann);

    const seals = [(await look()).dice];
    for (const next of [switched, rematch]) seals.push((await tables.read(next, ann)).dice);
    expect(seals.map(({ added }) => added.length)).toEqual([1, 1, 0]);
    expect(new Set(seals.map(({ hash }) => hash)).size).toBe(3);

    await tables.join(rematch, ann, A);
    await tables.join(rematch, bob, B);
    await tables.resign(rematch, bob);
    const record = await tables.record(rematch);
    expect(record.proof.randomness.toSorted()).toEqual([A, B]);
    expect(read(record).proven).toBeGreaterThan(0);
  });

  test('from a position keeps its size, options and pawns', async () => {
    const { tables, id, read: look } = await lobby({ past: { moves: ['1: roll'], pawns: [1, 0] } });
    for (const change of [{ players: 3 }, { options: { variant: 'jump' } }]) {
      await expect(tables.configure(id, ann, change)).rejects.toEqual(refused('fixed-position'));
    }
    expect((await look()).pawns).toEqual([1, 0]);
    await tables.configure(id, ann, { players: 2, clock: { days: 1 } });
    await tables.join(id, bob);
    await tables.start(id, ann);
    expect(await look()).toMatchObject({
      seats: [
        { name: 'A', pawn: 1 },
        { name: 'B', pawn: 0 },
      ],
      view: { dice: expect.any(Array) },
    });
  });
});
