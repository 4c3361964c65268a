import { expect, onTestFinished, test, vi } from 'vitest';
import { loadBox } from '../../src/games/boxes.ts';
import { hasEditions } from '../../src/games/editions.ts';
import { GAMES } from '../../src/games/list.ts';
import { PRINTABLE } from '../../src/games/print-sets.ts';
import { deviceRandom } from '../../src/web/offline/device-random.ts';

test.each(GAMES)('a browser can load $game.id, but for what only Node needs', async (box) => {
  expect(await loadBox(box.game.id)).toEqual({
    ...box,
    editions: undefined,
    sparring: undefined,
  });
});

test.each(GAMES)('the shelf offers just the parts that $game.id has', async (box) => {
  // A board's modules listen for keys and settings as they load.
  vi.stubGlobal('addEventListener', () => {});
  const { onShelf } = await import('../../src/games/boards.ts');
  const { id } = box.game;
  const { hasCoach = false, hasLuck = false, hasPrintSet = false } = onShelf(id);
  expect({ hasCoach, hasLuck, hasPrintSet, hasEditions: hasEditions(id) }).toEqual({
    hasCoach: box.coaching !== undefined,
    hasLuck: box.luck !== undefined,
    hasPrintSet: PRINTABLE.includes(id),
    hasEditions: box.editions !== undefined,
  });
});

test('a die is drawn again where a number would favour the low faces', () => {
  const drawn = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  const source = vi.spyOn(crypto, 'getRandomValues');
  source.mockImplementation(() => Uint32Array.of(drawn.shift()));
  onTestFinished(() => source.mockRestore());
  expect([deviceRandom(6), drawn]).toEqual([5, []]);
});
