import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { BEAT_MS, Uptime } from '../../src/server/store/uptime.ts';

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
