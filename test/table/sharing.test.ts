import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { ann, at, bob, gathering, listen, refused, settle, setUp } from './set-up.ts';

/** Ann's device holds seats 1 and 2, and Bob's seat 3. */
async function sharedTable(game) {
  const { tables } = await setUp({ random: () => 0 });
  const id = await tables.open(ann, { game, players: 3 });
  await tables.seatLocal(id, ann, 'Al');
  await tables.join(id, bob);
  return { tables, id, ...at(tables, id) };
}

test('a shared device gets what a spectator sees, and each of its seats apart', async () => {
  const { tables, id, read } = await sharedTable('gangsters-dilemma');
  await tables.start(id, ann);
  const heard = await listen(tables, id, ann);
  await tables.move(id, bob, { seat: 3, prompt: 1, move: 'visit 1' });
  await tables.move(id, ann, { seat: 2, prompt: 1, move: 'visit 2' });

  const { view, views, prompts, seats } = await read(ann);
  expect(view).toEqual((await read()).view);
  expect(Object.keys(views)).toEqual(['1', '2']);
  expect(views[1].plans).toEqual([null, 'hidden', 'hidden']);
  expect(views[2].plans).toEqual([null, [2], 'hidden']);
  expect(prompts).toMatchObject([{ seat: 1 }]);
  expect(seats).toMatchObject([
    { you: true, host: true },
    { you: true, host: false, local: true, name: 'Al' },
    { you: false },
  ]);
  const [step] = JSON.parse(heard.at(-1));
  expect(step.eventsBySeat[1]).toEqual(step.events);
  expect(await read(bob)).not.toHaveProperty('views');
  await expect(tables.move(id, bob, { seat: 1, prompt: 1, move: 'patrol 1 2' })).rejects.toEqual(
    refused('not-your-seat'),
  );
});

test('a game with no secrets needs no view for each seat', async () => {
  const { tables, id, read } = await sharedTable('cant-stop');
  await tables.start(id, ann);
  expect(await read(ann)).not.toHaveProperty('views');
  await expect(tables.resign(id, ann)).rejects.toEqual(refused('which-seat'));
  await expect(tables.resign(id, ann, 3)).rejects.toEqual(refused('not-your-seat'));
  await tables.resign(id, ann, 2);
  expect((await read()).seats.map(({ absence }) => absence)).toEqual([
    undefined,
    'resigned',
    undefined,
  ]);
});

test('those who share a device have names of their own, and leave with it', async () => {
  const { tables, id, read } = await sharedTable('gangsters-dilemma');
  const names = async () => (await read()).seats.map((seat) => seat?.name ?? '-').join();
  await expect(tables.seatLocal(id, bob, 'Bo')).rejects.toEqual(refused('table-full'));
  await tables.configure(id, ann, { players: 5 });
  await expect(tables.seatLocal(id, ann, 'Al')).rejects.toEqual(refused('name-taken'));
  await expect(tables.seatLocal(id, bob, 'Bo', 1)).rejects.toEqual(refused('seat-taken'));
  await tables.seatLocal(id, bob, 'Bo', 5);
  await tables.seatLocal(id, bob, 'Bea');
  await tables.remove(id, bob, 4);
  await tables.join(id, { ...bob, name: 'Rob' });
  expect(await names()).toBe('A,Al,Rob,-,Bo');
  await tables.leave(id, ann);
  expect(await names()).toBe('-,-,Rob,-,Bo');
});

test('each person on a device has their own standing answers', async () => {
  const { tables } = await setUp();
  const id = await tables.open(ann, { game: 'team-race', players: 2, standing: true });
  expect((await tables.read(id, ann)).standing.standFirm).toBe('ask');
  await tables.seatLocal(id, ann, 'Al');
  await tables.changeSettings(id, ann, { standFirm: 'never' }, 2);
  expect((await tables.read(id, ann)).standingBySeat).toMatchObject({
    1: { standFirm: 'always' },
    2: { standFirm: 'never' },
  });
});

/** How often a person must answer in another player's turn, in one whole race. */
async function questionsOutOfTurn({ read, play }, guestAt) {
  let count = 0;
  for (let table = await read(); !table.over; table = await read()) {
    const guest = guestAt(table.waitingFor[0]);
    const { prompts, view } = await read(guest);
    if (prompts.length === 0 || prompts[0].standing?.when === 'now') await settle();
    else {
      count += Number(prompts[0].seat !== view.active || prompts[0].standing !== undefined);
      await play(guest);
    }
  }
  return count;
}

test.each([1, 2, 3, 4, 5, 6])(
  'Team Race on one device never asks out of turn (%i)',
  async (seed) => {
    const { tables } = await setUp({ random: seededRandom(seed) });
    const options = { teams: 4, fun: true };
    const id = await tables.open(ann, { game: 'team-race', players: 12, options, standing: true });
    for (let number = 2; number <= 12; number++) await tables.seatLocal(id, ann, `P${number}`);
    await tables.start(id, ann);
    expect(await questionsOutOfTurn(at(tables, id), () => ann)).toBe(0);
  },
);

test('nor does it over days, though it does at a live table', async () => {
  const count = async (clock) => {
    const table = await gathering({ game: 'team-race', players: 2, standing: true, clock });
    const questions = await questionsOutOfTurn(table, (seat) => [ann, bob][seat - 1]);
    await table.tables.cache.close();
    return questions;
  };
  expect(await count({ days: 1 })).toBe(0);
  expect(await count(null)).toBeGreaterThan(0);
});
