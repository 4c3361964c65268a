import { beforeEach, expect, test, vi } from 'vitest';
import { editions } from '../../src/games/cant-stop/edition/editions.ts';
import { Desk } from '../../src/web/workshop/desk.ts';
import { draftKey, loadDraft } from '../../src/web/workshop/draft.ts';
import { MAX_UNDO } from '../../src/web/workshop/history.ts';

const GAME = editions.game;
const { original } = editions;
const withSeven = (height, edition = original) => ({
  ...edition,
  heights: { ...edition.heights, 7: height },
});

let stored;
let isFull;
beforeEach(() => {
  [stored, isFull] = [new Map(), false];
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      stored.set(key, text);
    },
  });
});

test('every change is saved, and so is an undo', async () => {
  const desk = new Desk(editions);
  expect(await loadDraft(GAME)).toBeUndefined();
  desk.edit(withSeven(9));
  desk.edit(withSeven(8));
  desk.undo();
  expect(await loadDraft(GAME)).toEqual(withSeven(9));
  desk.redo();
  desk.redo();
  expect(await loadDraft(GAME)).toEqual(withSeven(8));
});

test('a gesture is undone as one, and undo reaches only so far back', () => {
  const desk = new Desk(editions);
  for (const name of ['F', 'Fr', 'Fri']) desk.rename(name);
  desk.undo();
  expect(desk.get().present).toStrictEqual(original);
  for (let step = 0; step < MAX_UNDO + 9; step++) desk.edit(withSeven(1 + (step % 2)));
  expect(desk.get()).toMatchObject({ past: { length: MAX_UNDO }, future: [] });
});

test('an edition that no table would take is refused, and changes nothing', () => {
  const desk = new Desk(editions, withSeven(9));
  expect(() => desk.edit(withSeven(0))).toThrow(/heights\.7/);
  expect(desk.get()).toMatchObject({ present: withSeven(9), past: [] });
  expect(stored.size).toBe(0);
});

test('a shipped edition loses its name when it is edited', () => {
  const quick = { ...withSeven(5), name: 'Quick' };
  const desk = new Desk({ ...editions, shipped: { quick } });
  desk.open(quick);
  desk.edit(withSeven(6, quick));
  expect(desk.get().present).toStrictEqual(withSeven(6));
});

test.each(['', '{"format":', 'null', '[]', '{"format":2}', JSON.stringify(withSeven(99))])(
  'a draft stored as %j is no draft, and stays until there is another',
  async (text) => {
    stored.set(draftKey(GAME), text);
    expect(new Desk(editions, await loadDraft(GAME)).get().present).toEqual(original);
    expect(stored.get(draftKey(GAME))).toBe(text);
  },
);

test('with storage full the draft lasts as long as the page, and the desk says so', async () => {
  const desk = new Desk(editions);
  isFull = true;
  desk.edit(withSeven(9));
  expect(desk.get().isUnsaved).toBe(true);
  expect(await loadDraft(GAME)).toEqual(withSeven(9));
  isFull = false;
  desk.edit(withSeven(8));
  expect(desk.get().isUnsaved).toBe(false);
  expect(JSON.parse(stored.get(draftKey(GAME)))).toEqual(withSeven(8));
});

test('another tab’s draft is followed, and undo brings this one’s back', () => {
  const desk = new Desk(editions, withSeven(9));
  desk.follow(withSeven(4));
  expect(desk.get().present).toEqual(withSeven(4));
  desk.undo();
  expect(desk.get().present).toEqual(withSeven(9));
});
