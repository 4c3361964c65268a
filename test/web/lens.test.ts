import { afterEach, expect, test, vi } from 'vitest';
import { openPrompt, Playback } from '../../src/web/table/playback.ts';

const [ANN, AL, BOT, FRIEND] = [1, 2, 3, 4];

/** A position on the device of Ann and Al, in which each view and event says whose it is. */
const moment = (waitingFor, standing) => ({
  waitingFor,
  prompts: waitingFor.filter((seat) => seat <= AL).map((seat) => ({ seat, id: 1, standing })),
  view: 'all',
  views: { [ANN]: 'Ann', [AL]: 'Al' },
  events: ['all'],
  eventsBySeat: { [ANN]: ['Ann'], [AL]: ['Al'] },
});

afterEach(() => void vi.useRealTimers());

function sharedDevice() {
  vi.useFakeTimers();
  const show = vi.fn();
  const board = { stage: (view) => view, cue: () => ({ ms: 100 }) };
  const hands = { board, isBot: (seat) => seat === BOT, pace: () => 1, show };
  const start = moment([ANN]);
  const playback = new Playback(start, start.events, hands, start.eventsBySeat);
  return { playback, show, shown: () => show.mock.lastCall[0] };
}

test('a shared device offers and shows nothing of a seat until it is asked to', () => {
  const { playback, shown } = sharedDevice();
  expect(shown().scene).toEqual({ view: 'all', events: ['all'] });
  expect(openPrompt(shown())).toBeUndefined();
  playback.lookThrough(AL);
  expect(openPrompt(shown())).toBeUndefined();
  playback.lookThrough(ANN);
  expect(shown().scene).toEqual({ view: 'Ann', events: ['Ann'] });
  expect(openPrompt(shown())).toMatchObject({ seat: ANN });
});

test.each([
  ['she goes on', [moment([ANN])], ANN],
  ['a bot answers, and she goes on', [moment([BOT]), moment([ANN])], ANN],
  ['the table answers for Al', [moment([AL], { when: 'now' }), moment([ANN])], ANN],
  ['a bot is still thinking', [moment([BOT])], ANN],
  ['Al is next', [moment([AL])], null],
  ['Al is next after a bot', [moment([BOT]), moment([AL])], null],
  ['a friend elsewhere is next', [moment([FRIEND])], null],
  ['the game is over', [moment([])], null],
])("after Ann's move her secrets stay only while she is next: %s", (_, steps, lens) => {
  const { playback, shown } = sharedDevice();
  playback.lookThrough(ANN);
  for (const step of steps) playback.add(step);
  expect(shown().scene.beat.event).toBe('Ann');
  vi.advanceTimersByTime(100);
  expect(shown().lens).toBe(lens);
});

test('secrets are hidden at once, even in the middle of a move', () => {
  const { playback, shown } = sharedDevice();
  playback.lookThrough(ANN);
  playback.add(moment([ANN]));
  playback.lookThrough(null);
  expect(shown()).toMatchObject({ lens: null, scene: { view: 'all', events: ['all', 'all'] } });
});

test("no scene mixes one seat's events with another's view, whenever the lens is changed", () => {
  const { playback, show, shown } = sharedDevice();
  playback.lookThrough(ANN);
  for (const step of [moment([ANN]), moment([AL]), moment([AL])]) playback.add(step);
  vi.advanceTimersByTime(150);
  playback.lookThrough(AL);
  vi.runAllTimers();
  expect(shown().scene).toEqual({ view: 'Al', events: Array(4).fill('Al') });
  for (const [{ scene, lens }] of show.mock.calls) {
    expect(new Set([scene.view, ...scene.events])).toEqual(
      new Set([['all', 'Ann', 'Al'][lens ?? 0]]),
    );
  }
});
