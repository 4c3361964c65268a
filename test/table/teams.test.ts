import { expect, test } from 'vitest';
import { ann, bob, cy, guests, refused, setUp } from './set-up.ts';

/** A lobby with a letter for each chair: a guest's name, `*` for a bot, `-` for nobody. */
async function lobby(chairs: string, teams = 2) {
  const { tables } = await setUp();
  const id = await tables.open(ann, {
    game: 'team-ambush',
    players: chairs.length,
    options: { teams },
  });
  for (const [at, letter] of [...chairs].entries()) {
    if (letter === '*' || letter === '-') await tables.seatBot(id, ann, at + 1, 'random');
    else
      await tables.join(
        id,
        guests.find(({ name }) => name === letter),
      );
  }
  for (const [at, letter] of [...chairs].entries()) {
    if (letter === '-') await tables.seatBot(id, ann, at + 1, null);
  }
  const letters = async (table = id) =>
    (await tables.read(table)).seats
      .map((seat) => (seat?.bot ? '*' : (seat?.name ?? '-')))
      .join('');
  return { tables, id, letters };
}

test('the draw keeps team-mates together in their colour, and reaches every order', async () => {
  const { tables } = await setUp();
  const orders = new Set();
  for (let game = 0; game < 60; game++) {
    const id = await tables.open(ann, { game: 'team-ambush', players: 4 });
    for (const guest of guests.slice(1, 4)) await tables.join(id, guest);
    await tables.start(id, ann);
    const { seats } = await tables.read(id);
    expect(seats.map(({ team }) => team)).toEqual([1, 2, 1, 2]);
    expect(Object.fromEntries(seats.map(({ name, pawn }) => [name, pawn]))).toEqual({
      A: 0,
      B: 1,
      C: 0,
      D: 1,
    });
    orders.add(seats.map(({ name }) => name).join(''));
  }
  expect([...orders].sort().join(' ')).toBe('ABCD ADCB BADC BCDA CBAD CDAB DABC DCBA');
});

test.each([
  ['AB*-', 2, 3, 'AB-*--'],
  ['A*--BC', 2, 2, 'A*BC'],
  ['A***-B', 2, 2, 'AB'],
  ['A*B*C*', 2, 2, 'A*BC'],
  ['A-B-', 2, 2, 'AB'],
  ['ABC*-*', 3, 2, 'AB*C'],
  ['AB*---', 3, 2, 'AB*-'],
])('%s in %i teams, changed to %i teams, is %s', async (before, from, teams, after) => {
  const { tables, id, letters } = await lobby(before, from);
  await tables.configure(id, ann, { players: after.length, options: { teams } });
  expect(await letters()).toBe(after);
});

test('teams never shrink below their people', async () => {
  const { tables, id } = await lobby('ABC-');
  await expect(tables.configure(id, ann, { players: 2 })).rejects.toEqual(
    refused('too-many-people'),
  );
});

test("the host swaps anyone, and others only themselves, with a free seat or a bot's", async () => {
  const { tables, id, letters } = await lobby('ABC*--');
  await tables.swap(id, bob, [2, 5]);
  await tables.swap(id, cy, [4, 3]);
  expect(await letters()).toBe('A-*CB-');
  await expect(tables.swap(id, bob, [5, 4])).rejects.toEqual(refused('seat-taken'));
  await expect(tables.swap(id, bob, [2, 3])).rejects.toEqual(refused('not-your-seat'));
  await expect(tables.swap(id, bob, [5, 7])).rejects.toEqual(refused('no-such-seat'));
  await expect(tables.swap(id, guests[3], [2, 3])).rejects.toEqual(refused('not-seated'));
  await tables.swap(id, ann, [4, 5]);
  expect(await letters()).toBe('A-*BC-');
});

test('a rematch has the same teams, whoever comes first', async () => {
  const { tables, id, letters } = await lobby('A*B**C');
  await tables.start(id, ann);
  await expect(tables.swap(id, ann, [1, 2])).rejects.toEqual(refused('already-started'));
  while (!(await tables.read(id)).over) {
    for (const guest of [ann, bob, cy]) {
      for (const { seat, id: prompt, legal } of (await tables.read(id, guest)).prompts)
        await tables.move(id, guest, { seat, prompt, move: legal[0] });
    }
    await new Promise(setImmediate);
  }

  const next = await tables.rematch(id, cy);
  await tables.join(next, bob);
  expect(await letters(next)).toBe('-*B**C');
  await tables.join(next, ann);
  expect(await letters(next)).toBe('A*B**C');
});
