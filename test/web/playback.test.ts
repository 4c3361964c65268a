import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isWorthSkipping, openPrompt, Playback } from '../../src/web/table/playback.ts';

const BOT = 2;

// A game in which each event adds its number to the view.
const board = {
  stage: (view, event) => view + event,
  cue: () => ({ ms: 100, sound: 'step' }),
  thinkingMs: () => 500,
};

function setUp(pace = 1) {
  const show = vi.fn();
  const playSound = vi.fn();
  const hands = { board, isBot: (seat) => seat === BOT, pace: () => pace, playSound, show };
  const playback = new Playback({ version: 1, view: 0 }, [], hands);
  playback.add({ version: 2, seat: 1, events: [1, 2], view: 3 });
  playback.add({ version: 3, seat: BOT, isByBot: true, events: [4], view: 7, prompts: [] });
  return { playback, playSound, shown: () => show.mock.lastCall[0] };
}

const THE_END = { scene: { view: 7, events: [1, 2, 4] }, position: { version: 3 }, backlog: [] };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('shows one event at a time, and lets a bot think first', () => {
  const { shown } = setUp();
  expect(shown().scene).toMatchObject({ view: 1, events: [1], beat: { event: 1, before: 0 } });
  vi.advanceTimersByTime(200);
  expect(shown().scene).toEqual({ view: 3, events: [1, 2], move: { from: 3, events: [4] } });
  vi.advanceTimersByTime(500);
  expect(shown()).toMatchObject({ scene: { view: 7 }, position: { version: 2 } });
  vi.advanceTimersByTime(100);
  expect(shown()).toMatchObject(THE_END);
});

test("a prompt stays open through others' moves, and closes once it is answered", () => {
  const asked = (id) => ({ prompts: [{ seat: 1, id }] });
  expect(openPrompt({ position: asked(4), backlog: [asked(4), asked(4)] })).toEqual({
    seat: 1,
    id: 4,
  });
  expect(openPrompt({ position: asked(4), backlog: [asked(4), asked(5)] })).toBeUndefined();
  expect(openPrompt({ position: asked(4), backlog: [{ prompts: [] }] })).toBeUndefined();
});

test("a bot's move or a long one can be skipped, unless the viewer has a choice to make", () => {
  const skippable = (step, prompts = []) =>
    isWorthSkipping({ position: { prompts }, backlog: [{ ...step, prompts }] });
  expect(skippable({ seat: 1, events: [1, 2] })).toBe(false);
  expect(skippable({ seat: 1, events: [1, 2, 3, 4, 5] })).toBe(true);
  expect(skippable({ seat: BOT, isByBot: true, events: [1] })).toBe(true);
  expect(skippable({ seat: BOT, isByBot: true, events: [1] }, [{ id: 1 }])).toBe(false);
});

test('keeps to the chosen pace', () => {
  const { shown } = setUp(0.5);
  vi.advanceTimersByTime(399);
  expect(shown().backlog).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(shown()).toMatchObject(THE_END);
  expect(setUp(0).shown()).toMatchObject(THE_END);
});

test('skips to the present in silence, and loses no event', () => {
  const { playback, playSound, shown } = setUp();
  playback.skip();
  expect(shown()).toMatchObject(THE_END);
  expect(playSound).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('a prompt that the table answers at once is never offered, and leaves Skip in place', () => {
  const position = { prompts: [{ seat: 1, id: 4, standing: { when: 'now' } }] };
  const own = { seat: 1, events: [1], prompts: [] };
  const skippable = (...backlog) => isWorthSkipping({ position, backlog });
  expect(openPrompt({ position, backlog: [] })).toBeUndefined();
  expect(skippable(own, { ...own, isByBot: true })).toBe(true);
  expect(skippable(own)).toBe(false);
});

test('a new hint reaches a prompt that is yet to be shown', () => {
  const { playback, shown } = setUp();
  playback.skip();
  playback.add({
    version: 4,
    seat: BOT,
    isByBot: true,
    events: [1],
    view: 8,
    prompts: [{ id: 1 }],
  });
  const hinted = { id: 1, standing: { when: 'after-pause', ms: 10 } };
  playback.amend([hinted]);
  vi.runAllTimers();
  expect(openPrompt(shown())).toEqual(hinted);
});

test.each([
  [[], 100],
  [[1], 40],
])('behind a hundred moves with the events %j, an event takes %i ms', (events, ms) => {
  const { playback, shown } = setUp();
  for (let count = 0; count < 100; count++) playback.add({ seat: 1, events });
  vi.advanceTimersByTime(100 + ms - 1);
  expect(shown().position.version).toBe(1);
  vi.advanceTimersByTime(1);
  expect(shown().position.version).toBe(2);
});
