import { expect, test, vi } from 'vitest';
import { loadLab } from '../../src/games/labs.ts';
import { makePlan } from '../../src/lab/study/plan.ts';
import { playBatch } from '../../src/lab/study/play.ts';
import { Laboratory } from '../../src/web/workshop/lab/laboratory.ts';
import { runStudy } from '../../src/web/workshop/lab/study.ts';

const REQUEST = { games: 30, seed: '1', bots: ['random'] };
const plan = makePlan(await loadLab('cant-stop'), REQUEST);

const PATIENTLY = { timeout: 30_000, interval: 10 };
const never = new Promise(() => {});

/** Plays on this thread, and never answers a batch that reaches `stuckAt`. */
const helper = (stuckAt = Infinity) => ({
  play: vi.fn(({ plan, from, to }) =>
    from <= stuckAt && stuckAt < to ? never : playBatch(plan, from, to),
  ),
  stop: vi.fn(),
});

test('helpers share the games, and count what one would', async () => {
  const helpers = [helper(), helper(), helper()];
  const onProgress = vi.fn();
  const tally = await runStudy(plan, helpers, { signal: new AbortController().signal, onProgress });

  expect(tally).toEqual(await playBatch(plan, 0, plan.games));
  expect(onProgress).toHaveBeenLastCalledWith(plan.games);
  for (const { play, stop } of helpers) {
    expect(play).toHaveBeenCalled();
    expect(stop).toHaveBeenCalledOnce();
  }
});

test('cancelling waits for nobody, and keeps only the games before the first gap', async () => {
  const helpers = [helper(12), helper(12)];
  const laboratory = new Laboratory('cant-stop', () => helpers);
  const measuring = laboratory.measure(REQUEST);
  const batches = () => helpers.flatMap(({ play }) => play.mock.calls.map(([batch]) => batch));
  await expect.poll(() => batches().some(({ to }) => to === plan.games), PATIENTLY).toBe(true);
  const { from } = batches().find(({ from, to }) => from <= 12 && 12 < to);
  await expect.poll(() => laboratory.get().progress.games, PATIENTLY).toBe(from);
  laboratory.cancel();
  await measuring;

  const { progress, result } = laboratory.get();
  expect(progress).toBeUndefined();
  expect(result).toMatchObject({ games: from, planned: plan.games, stopped: 'interrupted' });
});

test('a helper that fails stops the others, and the last result stays', async () => {
  let helpers = [helper()];
  const laboratory = new Laboratory('cant-stop', () => helpers);
  await laboratory.measure({ ...REQUEST, games: 3 });
  const { result } = laboratory.get();

  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  helpers = [helper(0), { ...helper(), play: () => Promise.reject(new Error('No weights')) }];
  await laboratory.measure(REQUEST);
  warn.mockRestore();

  expect(result.games).toBe(3);
  expect(laboratory.get()).toEqual({ result, hasFailed: true });
  expect(helpers[0].stop).toHaveBeenCalledOnce();
});
