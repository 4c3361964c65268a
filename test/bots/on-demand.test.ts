import { expect, test, vi } from 'vitest';
import { onDemand } from '../../src/bots/on-demand.ts';

const asked = (kind, legal = ['a', 'b']) => ({ legal, view: () => kind });
const lastMove = { choose: ({ legal }) => legal.at(-1) };

test('a bot loads once for each kind of table, and not for a forced move', async () => {
  const load = vi.fn(async () => lastMove);
  const bot = onDemand(load, ({ view }) => view());
  expect(bot.choose(asked('duel', ['a']))).toBe('a');
  expect(load).toHaveBeenCalledTimes(0);

  await expect(bot.choose(asked('duel'))).resolves.toBe('b');
  expect(bot.choose(asked('duel'))).toBe('b');
  await expect(bot.choose(asked('alone'))).resolves.toBe('b');
  expect(load).toHaveBeenCalledTimes(2);
});

test('a load that fails is tried again', async () => {
  const bot = onDemand(vi.fn(async () => lastMove).mockRejectedValueOnce(new Error('offline')));
  await expect(bot.choose(asked())).rejects.toThrow('offline');
  await expect(bot.choose(asked())).resolves.toBe('b');
});
