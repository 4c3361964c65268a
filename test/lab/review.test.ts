import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { makeRecord } from '../../src/engine/record.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { findGame, GAMES } from '../../src/games/list.ts';
import { reviewGame, reviewSeat } from '../../src/lab/review/review.ts';
import { markOf } from '../../src/lab/review/scores.ts';
import { playedRecord } from '../support/played.ts';

describe('with a coach of fixed opinions', () => {
  const { game } = findGame('cant-stop');
  // Entry 2 chooses among `2 12` and `7 7`, and entry 3 among `roll` and `stop`.
  const moves = ['1: roll', 'dice 1 1 6 6', '1: TAKE 7  7', '1: stop', '2: roll'];

  function reviewWith(appraisal, players = 2) {
    const coach = {
      chances: ({ seat }) => (players === 2 ? [0.5, 0.5] : [0.2, 0.2, 0.6]).with(0, 0.5 / seat),
      appraise: () => appraisal,
      name: () => ({ key: 'name' }),
      reason: () => ({ key: 'reason' }),
    };
    const record = makeRecord(game.id, readSetup(game, { players }), moves);
    return reviewGame({ game, coach, record, names: [] });
  }

  test('a choice loses its gap to the best, and a forced move gets no verdict', () => {
    const { decisions, chances } = reviewWith({ chances: [0.6, 0.5] });
    const loss = expect.closeTo(0.1);
    expect(decisions).toMatchObject([
      { index: 2, seat: 1, played: 'take 7 7', best: 'take 2 12', loss, mark: 'blunder' },
      { index: 3, seat: 1, played: 'stop', best: 'roll', loss, mark: 'blunder' },
    ]);
    expect(chances).toHaveLength(moves.length + 1);
  });

  test('no part of a mix is a mistake, however it rates', () => {
    const [verdict] = reviewWith({ chances: [0.6, 0.5], mix: [0.9, 0.1] }).decisions;
    expect(verdict).toMatchObject({ isMix: true, loss: 0, mark: undefined });
    expect(verdict.candidates.map(({ share }) => share)).toEqual([0.9, 0.1]);
  });

  test('a move outside the mix is judged', () => {
    const [verdict] = reviewWith({ chances: [0.6, 0.57], mix: [1, 0] }).decisions;
    expect(verdict).toMatchObject({ isMix: false, loss: expect.closeTo(0.03), mark: 'mistake' });
  });

  test('a gap that may be noise is no loss', () => {
    expect(reviewWith({ chances: [0.6, 0.57], doubt: 0.04 }).decisions[0].loss).toBe(0);
  });

  test.each([
    ['the best moves', [0.5, 0.6], 1],
    ['worse moves than random ones', [0.6, 0.5], 0],
    ['moves with nothing at stake', [0.5, 0.5], null],
  ])('%s have an accuracy of %j → %j', (_name, chances, accuracy) => {
    expect(reviewWith({ chances }).sides[0].seats[0].accuracy).toBe(accuracy);
  });

  test('what one side gives up goes to the others by their chances, and the rest is luck', () => {
    const { sides } = reviewWith({ chances: [0.6, 0.5] }, 3);
    const near = (numbers) => numbers.map((number) => expect.closeTo(number));
    expect(sides.map(({ skill }) => skill)).toEqual(near([-0.2, 0.05, 0.15]));
    expect(sides.map(({ luck }) => luck)).toEqual(near([-0.05, -0.05, -0.15]));
  });
});

test.each([
  [0.0099, undefined],
  [0.01, 'inaccuracy'],
  [0.025, 'mistake'],
  [0.06, 'blunder'],
])('a loss of %f is marked %s', (loss, mark) => {
  expect(markOf(loss)).toBe(mark);
});

const COACHED = GAMES.filter((box) => box.coaching);

describe.each(COACHED.map((box) => [box.game.id, box]))('%s', (id, { game, coaching }) => {
  const players = id === 'gangsters-dilemma' ? 3 : 2;

  test('later moves change no verdict, and one seat alone scores the same', async () => {
    const whole = await playedRecord(id, players);
    const request = { game, coach: await coaching.load(whole), names: ['A', 'B', 'C'] };
    const upTo = (length) => ({
      ...request,
      record: { ...whole, moves: whole.moves.slice(0, length) },
    });
    const [short, long] = [reviewGame(upTo(30)), reviewGame(upTo(50))];

    expect(short.decisions.length).toBeGreaterThan(0);
    expect(long.decisions.slice(0, short.decisions.length)).toEqual(short.decisions);
    expect(long.chances.slice(0, 31)).toEqual(short.chances);
    expect(reviewSeat(upTo(30), 2)).toEqual(short.sides[1].seats[0]);

    const match = Match.start(game, whole);
    for (const [index, entry] of whole.moves.slice(0, 50).entries()) {
      const verdict = long.decisions.find((decision) => decision.index === index);
      if (verdict) {
        const moves = verdict.candidates.map(({ move }) => move);
        expect(moves.sort()).toEqual(match.legal(verdict.seat).sort());
        expect(verdict.candidates[0].loss).toBe(0);
      }
      match.play(entry);
    }
  });
});
