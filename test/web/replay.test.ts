import { deflateSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { findGame } from '../../src/games/list.ts';
import { Film } from '../../src/web/replay/film.ts';
import { pack, unpack } from '../../src/web/replay/packing.ts';
import { formatPlace, readPlace } from '../../src/web/replay/place.ts';
import { Projector } from '../../src/web/replay/projector.ts';
import { playedRecord } from '../support/played.ts';

afterEach(() => vi.useRealTimers());

describe.each([
  ['cant-stop', 2],
  ['gangsters-dilemma', 4],
  ['team-race', 4],
])('a film of %s', async (id, players) => {
  const { game } = findGame(id);
  const record = await playedRecord(id, players);
  const film = new Film(game, record);

  test('has at each frame the position and the events that playing to it gives', () => {
    const match = Match.start(game, record);
    const events = [];
    let played = 0;
    film.frames.forEach(({ entries }, frame) => {
      while (played < entries) events.push(...match.play(record.moves[played++]));
      expect(match.next().type).not.toBe('chance');
      if (frame % 9 > 0 && frame < film.last) return;
      expect(film.matchAt(frame).state).toEqual(match.state);
      expect(film.viewOf(film.matchAt(frame), 2)).toEqual(match.view(2));
      expect(film.eventsBetween(undefined, frame, 'all')).toEqual(events);
      expect(film.eventsBetween(undefined, frame, 2)).toEqual(
        events.map((one) => game.seen(one, 2)),
      );
    });
    expect(match.result().over).toBe(true);
  });

  test('has something to show at every step', () => {
    for (let frame = 1; frame <= film.last; frame++) {
      expect(film.eventsBetween(frame - 1, frame, 'all')).not.toEqual([]);
    }
  });

  test('ends where a record that is cut short does', () => {
    for (const length of [0, 1, 2, 30, 31, 32, 64]) {
      const moves = record.moves.slice(0, length);
      const short = new Film(game, { ...record, moves });
      expect(short.movesUpTo(short.last)).toEqual(moves);
    }
  });

  test('jumps by turns, both ways', () => {
    const second = film.turnFrom(0, 1);
    const third = film.turnFrom(second, 1);
    const turns = [second - 1, second, third].map((frame) => film.frames[frame].turn);
    expect(turns.map((turn) => turn - turns[0])).toEqual([0, 1, 2]);
    expect([film.turnFrom(third, -1), film.turnFrom(0, -1)]).toEqual([second, 0]);
    expect(film.turnFrom(film.last, 1)).toBe(film.last);
  });
});

describe('a projector', async () => {
  const film = new Film(
    findGame('gangsters-dilemma').game,
    await playedRecord('gangsters-dilemma', 3),
  );
  function projector(frame = 0, pace = 1) {
    vi.useFakeTimers();
    const board = { stage: (view) => view, cue: () => ({ ms: 100 }), thinkingMs: () => 0 };
    const made = new Projector(film, { board, pace: () => pace, playSound() {} }, frame, 'all');
    const shown = () => [made.getState().position.version, made.getState().isPlaying];
    return Object.assign(made, { shown });
  }

  test('hurries a move on screen to step to the next', () => {
    const { step, shown } = projector();
    step();
    expect(shown()).toEqual([0, false]);
    step();
    expect(shown()).toEqual([1, false]);
    vi.runAllTimers();
    expect(shown()).toEqual([2, false]);
  });

  test.each([1, 0])(
    'plays one move at a time at pace %d, to the end and then from the start',
    (pace) => {
      const { play, shown } = projector(film.last - 5, pace);
      play();
      vi.advanceTimersByTime(130);
      expect(shown()[0]).toBeLessThan(film.last - 2);
      vi.runAllTimers();
      expect(shown()).toEqual([film.last, false]);
      play();
      expect(shown()).toEqual([1 - pace, true]);
    },
  );

  test('stops playing at a pause or a jump, and goes on through a change of view', () => {
    const { play, pause, seek, lookThrough, shown, getState } = projector();
    play();
    pause();
    vi.runAllTimers();
    expect(shown()).toEqual([1, false]);
    play();
    seek(-4);
    vi.runAllTimers();
    expect(shown()).toEqual([0, false]);
    play();
    lookThrough(null);
    expect(getState().scene.view.plans).toContain('hidden');
    vi.runAllTimers();
    expect(shown()).toEqual([film.last, false]);
  });
});

test.each([
  ['', 0, 'all'],
  ['?at=12&view=3', 12, 3],
  ['?view=table', 0, null],
])('the address %j is frame %d through %j, and back', (search, frame, eyes) => {
  expect(readPlace(search, 3)).toEqual({ frame, eyes });
  expect(formatPlace({ frame, eyes })).toBe(search);
});

test('nonsense in an address is the start, with everything shown', () => {
  expect(readPlace('?at=x&view=4', 3)).toEqual({ frame: 0, eyes: 'all' });
});

describe('a record in a link', () => {
  test('is zlib in base64url, and comes back whole', async () => {
    const record = { names: ['小美?>>'], moves: Array(500).fill('1: roll') };
    const json = JSON.stringify(record);
    expect(await pack(record)).toMatch(/^[\w-]+$/);
    for (const packed of [await pack(record), deflateSync(json).toString('base64url')]) {
      expect(await (await unpack(packed, 10_000)).text()).toBe(json);
    }
  });

  test('is refused when cut short, and never unpacked far past the limit', async () => {
    const huge = deflateSync(Buffer.alloc(30_000_000)).toString('base64url');
    expect((await unpack(huge, 1000)).size).toBeLessThan(200_000);
    for (const broken of [huge.slice(0, 40), '%%']) {
      await expect(unpack(broken, 1e6)).rejects.toMatchObject({ code: 'broken-link' });
    }
  });
});
