import { afterEach, describe, expect, test, vi } from 'vitest';
import { say } from '../../src/engine/language.ts';
import { Match, parseEntry } from '../../src/engine/match.ts';
import { findGame } from '../../src/games/list.ts';
import { reviewGame } from '../../src/lab/review/review.ts';
import { MOST_CHARTED, outingsIn, trendOf } from '../../src/web/me/outings.ts';
import { Film } from '../../src/web/replay/film.ts';
import { costliestOf, ledgerOf, ratingOf, verdictAt } from '../../src/web/review/findings.ts';
import { runJob } from '../../src/web/review/jobs.ts';
import { rememberAccuracy, rememberedAccuracies } from '../../src/web/review/remembered.ts';
import { withNames } from '../../src/engine/stand-ins.ts';
import { playedRecord } from '../support/played.ts';

async function reportsOf(job, loadBox = async (id) => findGame(id)) {
  const reports = [];
  await runJob(job, loadBox, (report) => reports.push(report));
  return reports;
}

async function opening(game, players, entries) {
  const record = await playedRecord(game, players);
  return { ...record, moves: record.moves.slice(0, entries) };
}

describe('the worker', () => {
  test.each([
    ['cant-stop', 2, 30],
    ['gangsters-dilemma', 3, 25],
    ['team-race', 4, 60],
  ])(
    'gives the lab’s review of %s, and the same accuracy for one seat alone',
    async (id, players, entries) => {
      const record = await opening(id, players, entries);
      const { game, coaching } = findGame(id);
      const names = ['Ann', 'Bob', 'Cy', 'Di'].slice(0, players);
      const expected = reviewGame({ game, coach: await coaching.load(record), record, names });

      const reports = await reportsOf({ record });
      const { result } = reports.pop();
      expect(withNames(result, names)).toEqual(expected);
      expect(reports.at(-1)).toEqual({ progress: 1 });

      const { accuracy } = expected.sides[1].seats[0];
      expect(await reportsOf({ record, seat: 2 })).toEqual([{ result: accuracy }]);
    },
  );

  test('says so if the game or its coach can’t be loaded', async () => {
    const record = await opening('cant-stop', 2, 4);
    const offline = () => Promise.reject(new Error('Offline'));
    const withoutWeights = async (id) => ({ ...findGame(id), coaching: { load: offline } });
    expect(await reportsOf({ record }, offline)).toEqual([{ failure: 'no-coach' }]);
    expect(await reportsOf({ record }, withoutWeights)).toEqual([{ failure: 'no-coach' }]);
  });
});

test('a name goes into a phrase as it is, at any depth', () => {
  const inner = { key: 'on', values: { names: ['@2', '@1'], steps: 3 } };
  const phrase = withNames({ key: 'play', values: { inner } }, ['$& "Ann"', '@1']);
  const spell = (key, values) => `${key}(${Object.values(values).join('; ')})`;
  expect(say(spell, phrase)).toBe(`play(on(@1,$& "Ann"; 3))`);
});

describe('findings', () => {
  test.each([
    [{ loss: 0 }, 'equal'],
    [{ loss: 0, share: 0.02 }, 'mix'],
    [{ loss: 0.004, share: 0 }, 'good'],
    [{ loss: 0.01 }, 'inaccuracy'],
    [{ loss: 0.025 }, 'mistake'],
    [{ loss: 0.06 }, 'blunder'],
  ])('a second-best move with %j is rated %s', (second, rating) => {
    const advice = { candidates: [{ loss: 0 }, second] };
    expect(advice.candidates.map((one) => ratingOf(advice, one))).toEqual(['best', rating]);
  });

  const decisions = [
    { index: 0, seat: 1, loss: 0.02, mark: 'inaccuracy' },
    { index: 1, seat: 2, loss: 0.3, mark: 'blunder' },
    { index: 2, seat: 1, loss: 0.005 },
    { index: 3, seat: 1, loss: 0.04, mark: 'mistake' },
  ];

  test('the costliest decisions are a seat’s own marked ones, the worst first', () => {
    expect(costliestOf({ decisions }, 1).map(({ index }) => index)).toEqual([3, 0]);
  });

  test('of the decisions that share a frame, the costliest is shown', () => {
    const film = { frameOf: (index) => [0, 0, 0, 2][index] };
    const shown = [0, 1, 2].map((frame) => verdictAt({ decisions }, film, frame)?.index);
    expect(shown).toEqual([1, undefined, 3]);
  });

  test('luck and skill add up after rounding', () => {
    const side = { start: 0.334, skill: -0.126, luck: 0.792, end: 1 };
    expect(ledgerOf(side)).toEqual({ start: 33, skill: -13, luck: 80, end: 100 });
  });
});

test('each decision is due in the frame that has shown every event before it', async () => {
  const record = await opening('team-race', 4, 200);
  const { game } = findGame('team-race');
  const film = new Film(game, record);
  const match = Match.start(game, record);
  let events = 0;
  for (const [index, entry] of record.moves.entries()) {
    if (parseEntry(entry).seat) {
      expect(film.frames[film.frameOf(index)].events).toBe(events);
      expect(film.matchAfter(index).state).toEqual(match.state);
    }
    events += match.play(entry).length;
  }
});

describe('accuracy over time', () => {
  const played = (id, you = {}, more = {}) => ({
    table: { id, game: 'cant-stop', players: [{ you: false }, { you: true, ...you }], ...more },
  });

  test('only games that were all the player’s own are charted, and hints are noted', () => {
    const outings = outingsIn([
      played('plain'),
      played('helped', { hints: 2 }),
      played('away', { botMoves: 1 }),
      played('set up', {}, { fromPosition: true }),
    ]);
    expect(outings).toMatchObject([
      { id: 'plain', seat: 2, isHinted: false },
      { id: 'helped', seat: 2, isHinted: true },
    ]);
  });

  test('each game has a limit of its own', () => {
    const many = Array.from({ length: MOST_CHARTED + 5 }, (_, at) => played(at));
    const outings = outingsIn([...many, played('race', {}, { game: 'team-race' })]);
    expect(outings.map(({ id }) => id)).toEqual([...Array(MOST_CHARTED).keys(), 'race']);
  });

  const games = (...accuracies) => accuracies.map((accuracy) => ({ accuracy, isHinted: false }));
  const hinted = { accuracy: 1, isHinted: true };
  const near = (from, to, way) => ({ from: expect.closeTo(from), to: expect.closeTo(to), way });

  test('the trend is the best straight line through three or more games without hints', () => {
    expect(trendOf(games(0.5, 0.8, 0.8))).toEqual(near(0.55, 0.85, 'rising'));
    expect(trendOf(games(0.7, 0.5, 0.71))).toEqual(near(0.632, 0.642, 'steady'));
    expect(trendOf([...games(0.9, 0.8, 0.7), hinted])).toEqual(near(0.9, 0.6, 'falling'));
    expect(trendOf([...games(0.9, 0.8), hinted])).toBeUndefined();
  });
});

describe('remembered accuracies', () => {
  afterEach(() => vi.unstubAllGlobals());
  function storageWith(text, setItem = (_, value) => (text = value)) {
    vi.stubGlobal('localStorage', { getItem: () => text, setItem });
  }

  test.each([null, '{"a/1', 'null', '7', '{"a/1":"high","b/1":4}'])('%s holds none', (text) => {
    storageWith(text);
    expect(rememberedAccuracies().size).toBe(0);
    rememberAccuracy({ id: 'c', seat: 2 }, 0.75);
    expect([...rememberedAccuracies()]).toEqual([['c/2', 0.75]]);
  });

  test('the oldest go first', () => {
    storageWith(null);
    for (let at = 0; at < 302; at++) rememberAccuracy({ id: `t${at}`, seat: 1 }, null);
    const keys = [...rememberedAccuracies().keys()];
    expect([keys.length, keys[0]]).toEqual([300, 't2/1']);
  });

  test('full storage keeps what it had', () => {
    storageWith('{"a/1":0.5}', () => {
      throw new Error('Full');
    });
    rememberAccuracy({ id: 'b', seat: 1 }, 1);
    expect([...rememberedAccuracies()]).toEqual([['a/1', 0.5]]);
  });
});
