import { expect, onTestFinished, test, vi } from 'vitest';
import { loadBox } from '../../src/games/boxes.ts';
import { GAMES } from '../../src/games/list.ts';
import { deviceRandom } from '../../src/web/offline/device-random.ts';

test.each(GAMES)('a browser can load $game.id, but for what only Node needs', async (box) => {
  expect(await loadBox(box.game.id)).toEqual({
    ...box,
    editions: undefined,
    sparring: undefined,
  });
});

test('a die is drawn again where a number would favour the low faces', () => {
  const drawn = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  const source = vi.spyOn(crypto, 'getRandomValues');
  source.mockImplementation(() => Uint32Array.of(drawn.shift()));
  onTestFinished(() => source.mockRestore());
  expect([deviceRandom(6), drawn]).toEqual([5, []]);
});
