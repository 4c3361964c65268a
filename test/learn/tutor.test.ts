import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LESSONS, waysThrough } from './ways.ts';

const { Tutor } = await import('../../src/web/learn/tutor.ts');

const WORDS_A_MINUTE = 200;
const SECONDS_AN_ACTION = 2;

const stored = new Map();

function arriveAfresh() {
  const history = {
    state: null,
    replaceState: (state) => (history.state = structuredClone(state)),
  };
  vi.stubGlobal('history', history);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', { setItem: (key, value) => stored.set(key, value) });
  arriveAfresh();
});
afterEach(() => vi.useRealTimers());

function cantStop() {
  const { board, lesson } = LESSONS.find(({ id }) => id === 'cant-stop');
  const tutor = new Tutor(board, lesson);
  const play = (...moves) => {
    tutor.play(moves);
    vi.runAllTimers();
    return tutor.getState();
  };
  return { tutor, play, way: waysThrough(board.game, lesson)[0] };
}

test('a step stays until its move has been shown, and takes no other meanwhile', () => {
  const { tutor } = cantStop();
  tutor.play(['roll']);
  tutor.play(['take 6 10']);
  expect(tutor.getState()).toMatchObject({ step: { id: 'goal' }, isPlaying: true });
  vi.runAllTimers();
  expect(tutor.getState()).toMatchObject({ step: { id: 'pair' }, isPlaying: false, nudges: 0 });
});

test('an unwanted move is nudged each time, and changes nothing', () => {
  const { play } = cantStop();
  play('roll');
  const before = play('take 7 9');
  expect([play('stop').nudges, play('stop').nudges]).toEqual([1, 2]);
  expect(play('stop').playback.scene).toEqual(before.playback.scene);
  expect(play('roll')).toMatchObject({ step: { id: 'lastClimber' }, nudges: 0 });
});

test('two moves in one touch pass over a routine step, but over nothing new', () => {
  const { tutor, play, way } = cantStop();
  play('roll');
  expect(play('take 6 10', 'roll').step.id).toBe('climbers');
  for (const answer of way.slice(2, way.indexOf('take 7 7'))) play(answer);
  expect(tutor.getState().step.id).toBe('sevens');
  expect(play('take 7 7', 'roll').step.id).toBe('noSeven');
});

test('a reload goes on, a restart does not, and only the end counts as finished', () => {
  const { play, way } = cantStop();
  for (const answer of way.slice(0, -1)) play(answer);
  expect(stored.get('parlour.lessons')).toBeUndefined();

  const reloaded = cantStop();
  expect(reloaded.play(way.at(-1)).isFinished).toBe(true);
  expect(stored.get('parlour.lessons')).toBe('cant-stop');
  reloaded.tutor.restart();
  expect(reloaded.tutor.getState()).toMatchObject({ step: { id: 'goal' }, earlierEvents: [] });
  expect(cantStop().tutor.getState().step.id).toBe('goal');

  globalThis.history.replaceState({ answers: { length: 'rubbish' } });
  expect(cantStop().tutor.getState().step.id).toBe('goal');
});

const countWords = (...texts) => texts.join(' ').match(/\S*[\p{L}\d?]\S*/gu).length;

/** One way through at normal speed. What is said while others move is read as they move. */
function measure({ board, lesson }, texts, answers) {
  arriveAfresh();
  const tutor = new Tutor(board, lesson);
  const read = ({ id }) => countWords(texts[id].say, texts[id].do);
  const start = Date.now();
  let [words, actions] = [read(tutor.getState().step), 0];
  for (const answer of answers) {
    const choice = tutor.getState().step.choices?.find(({ move }) => move === answer);
    actions += choice?.touch.length || 1;
    tutor.play([answer]);
    vi.runAllTimers();
    words += read(tutor.getState().step);
  }
  const animation = (Date.now() - start) / 1000;
  const seconds = animation + actions * SECONDS_AN_ACTION + (words * 60) / WORDS_A_MINUTE;
  return { animation, actions, words, seconds };
}

test.for(LESSONS)('$id takes about three minutes on every branch', async (game, { annotate }) => {
  const texts = await game.lesson.catalogue('en');
  const ways = waysThrough(game.game, game.lesson).map((way) => measure(game, texts, way));
  const range = (figure) =>
    [Math.min, Math.max].map((end) => Math.round(end(...ways.map((way) => way[figure]))));
  const figures = Object.keys(ways[0]).map((figure) => `${figure} ${range(figure).join('–')}`);
  await annotate(`${ways.length} ways: ${figures.join(', ')}`);

  const [shortest, longest] = range('seconds');
  expect(shortest).toBeGreaterThan(120);
  expect(longest).toBeLessThan(210);
});
