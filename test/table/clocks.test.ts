import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PLAYBACK_MS_AN_EVENT } from '../../src/table/clocks.ts';
import { Tables } from '../../src/table/tables.ts';
import { ann, at, bob, cy, gathering, refused, setUp, wait } from './set-up.ts';

const DAY = 24 * 60 * 60 * 1000;
const LIVE = { game: 'cant-stop', players: 2, clock: { seconds: 30 } };

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const absences = async ({ read }) => (await read()).seats.map(({ absence }) => absence);

test('a table with no clock waits for ever, and says nothing of time', async () => {
  const table = await gathering({ game: 'cant-stop', players: 2 });
  const before = await table.read();
  await wait(400 * DAY);
  expect(await table.read()).toEqual(before);
  expect(before).not.toHaveProperty('msLeft');
  await expect(table.tables.pause(table.id, ann, true)).rejects.toEqual(refused('no-clock'));
});

test('leaving and coming straight back buys no time', async () => {
  const { tables, id, read } = await gathering({ ...LIVE, players: 1 });
  await wait(12_000);
  await tables.goAway(id, ann);
  await tables.comeBack(id, ann);
  expect((await read()).msLeft).toEqual({ 1: 18_000 });
});

test('each decision gets the whole time, and more for the playback before it', async () => {
  const table = await gathering(LIVE);
  await wait(12_000);
  expect((await table.read()).msLeft).toEqual({ 1: 18_000 });
  await table.play(ann, 'roll');
  expect((await table.read()).msLeft).toEqual({ 1: 30_000 + PLAYBACK_MS_AN_EVENT });
});

test("a bot's whole turn is added, since the screen has yet to show it", async () => {
  const table = await gathering({ ...LIVE, bots: ['normal'] });
  while ((await table.read()).view.turn === 1) await table.play(ann);
  await wait(0);
  expect((await table.read()).msLeft[1]).toBeGreaterThan(30_000 + 4 * PLAYBACK_MS_AN_EVENT);
});

test("one seat's secret choice leaves the others' clocks running", async () => {
  const table = await gathering({ ...LIVE, game: 'gangsters-dilemma', players: 3 });
  const { msLeft } = await table.read();
  await wait(5000);
  await table.play(bob);
  expect((await table.read()).msLeft).toEqual({ 1: msLeft[1] - 5000, 3: msLeft[3] - 5000 });
});

test('those who share a device each get the whole time once it can be theirs', async () => {
  const { tables } = await setUp({ random: () => 0 });
  const id = await tables.open(ann, { ...LIVE, game: 'gangsters-dilemma', players: 3 });
  await tables.seatLocal(id, ann, 'Al');
  await tables.join(id, bob);
  await tables.start(id, ann);
  const { msLeft } = await tables.read(id);
  await wait(20_000);
  await at(tables, id).play(ann);
  const after = (await tables.read(id)).msLeft;
  expect(after[2]).toBeGreaterThanOrEqual(30_000);
  expect(after[3]).toBe(msLeft[3] - 20_000);
});

test('when it runs out a bot plays until its person is back, and the result says so', async () => {
  const table = await gathering(LIVE);
  await wait(29_999);
  expect(await absences(table)).toEqual([undefined, undefined]);
  await wait(1);
  expect(await absences(table)).toEqual(['clock', undefined]);
  expect(await table.read(ann)).toMatchObject({ waitingFor: [2], prompts: [] });
  expect(await table.news()).toEqual(['clock A', 'new-host B']);

  await table.tables.comeBack(table.id, ann);
  await table.finish();
  const { moves } = await table.tables.record(table.id);
  const firstTurn = moves.slice(0, moves.indexOf('2: roll'));
  expect((await table.read()).seats.map(({ botMoves }) => botMoves)).toEqual([
    firstTurn.filter((move) => move.startsWith('1:')).length,
    undefined,
  ]);
});

test('with everyone away, a bot makes one move each time that the clock runs out', async () => {
  const table = await gathering({ ...LIVE, players: 1 });
  await wait(30_000);
  expect((await table.read()).view).toMatchObject({ turn: 1, phase: 'take' });
  await wait(30_000);
  expect((await table.read()).view.phase).toBe('take');
  await wait(PLAYBACK_MS_AN_EVENT);
  expect((await table.read()).view.phase).toBe('press');

  await expect(
    table.tables.move(table.id, ann, { seat: 1, prompt: 3, move: 'stop' }),
  ).rejects.toEqual(refused('bot-has-seat'));
  await wait(20_000);
  await table.tables.comeBack(table.id, ann);
  expect(await table.read(ann)).toMatchObject({ msLeft: { 1: 30_000 }, prompts: [{ id: 3 }] });
});

test('the host can pause the clocks, and play may go on meanwhile', async () => {
  const { tables, id, ...table } = await gathering(LIVE);
  await wait(10_000);
  await expect(tables.pause(id, bob, true)).rejects.toEqual(refused('not-host'));
  await tables.pause(id, ann, true);
  await wait(DAY);
  expect(await table.read()).toMatchObject({ paused: true, msLeft: { 1: 20_000 } });
  await tables.pause(id, ann, false);
  await wait(5000);
  expect(await table.read()).toMatchObject({ paused: false, msLeft: { 1: 15_000 } });

  await tables.pause(id, ann, true);
  await wait(DAY);
  await table.play(ann, 'roll');
  await wait(DAY);
  await tables.pause(id, ann, false);
  expect((await table.read()).msLeft).toEqual({ 1: 30_000 + PLAYBACK_MS_AN_EVENT });
});

test('a table over days leaves memory, and is woken when its time is up', async () => {
  const { tables, id, services } = await gathering({ ...LIVE, clock: { days: 3 } });
  tables.cache.sweep();
  tables.cache.sweep();
  await wait(3 * DAY - 1);
  await tables.cache.wakeDue();
  expect(tables.cache.size).toBe(0);
  expect(await tables.listFor(ann, false)).toMatchObject([{ isWaitingForYou: true, msLeft: 1 }]);

  await wait(1);
  await tables.cache.wakeDue();
  await wait(0);
  expect(await tables.listFor(bob, false)).toMatchObject([{ id, isWaitingForYou: true }]);
  expect(await at(new Tables(services), id).read()).toEqual(await tables.read(id));
});

test("no deadline depends on what only one seat's events say", async () => {
  const seen = async (move) => {
    const table = await gathering({ ...LIVE, game: 'gangsters-dilemma', players: 3 });
    await table.play(bob, move);
    const { id, ...rest } = await table.read(cy);
    return { ...rest, id: id.length };
  };
  expect(await seen('visit 1')).toEqual(await seen('visit 2'));
});
