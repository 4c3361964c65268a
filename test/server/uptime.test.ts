import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { openHall } from '../../src/server/hall.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { tableStore } from '../../src/server/store/table-store.ts';
import { BEAT_MS, Uptime } from '../../src/server/store/uptime.ts';
import { ann } from '../table/set-up.ts';

const HOUR = 60 * 60 * 1000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'Date'] }));
afterEach(() => void vi.useRealTimers());

test('runs from beat to beat, and after a crash goes on from the last one', async () => {
  const db = await openSqlite(':memory:');
  const uptime = await Uptime.resume(db);
  const start = uptime.now();
  vi.advanceTimersByTime(BEAT_MS);
  await uptime.beat();
  vi.advanceTimersByTime(1000);
  expect(uptime.now()).toBe(start + BEAT_MS + 1000);

  vi.advanceTimersByTime(HOUR);
  expect((await Uptime.resume(db)).now()).toBe(start + BEAT_MS);
});

test('counts no more than a beat or so of the time that a laptop sleeps', async () => {
  const uptime = await Uptime.resume(await openSqlite(':memory:'));
  const start = uptime.now();
  vi.advanceTimersByTime(HOUR);
  await uptime.beat();
  expect(uptime.now() - start).toBeLessThan(2 * BEAT_MS);
});

test('takes the time of the nodes that went on without it, before it times a move', async () => {
  const db = await openSqlite(':memory:');
  const hall = await openHall(db, {});
  onTestFinished(() => hall.close());
  const id = await hall.tables.open(ann, { game: 'cant-stop', players: 1, clock: { days: 1 } });
  await hall.tables.start(id, ann);
  const other = await Uptime.resume(db);
  other.hear(other.now() + HOUR);
  await other.beat();
  vi.advanceTimersByTime(HOUR);

  await hall.tables.move(id, ann, { seat: 1, prompt: 1, move: 'roll' });
  const { entries } = await tableStore(db).load(id, 2);
  expect(entries[0].at).toBeGreaterThan(other.now() - 2 * BEAT_MS);
});
