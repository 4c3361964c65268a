import { describe, expect, test } from 'vitest';
import { sum } from '../../src/bots/mixing.ts';
import { advise } from '../../src/engine/advice.ts';
import { LANGUAGES } from '../../src/engine/language.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { stage } from '../../src/games/gangsters-dilemma/board/staging.ts';
import { gangstersDilemmaBox as box } from '../../src/games/gangsters-dilemma/box.ts';
import { editions } from '../../src/games/gangsters-dilemma/edition/editions.ts';
import { ORIGINAL } from '../../src/games/gangsters-dilemma/edition/original.ts';
import { GOODS } from '../../src/games/gangsters-dilemma/goods.ts';
import { demandsByPoints, numbersIn } from '../../src/games/gangsters-dilemma/rulebook.ts';
import { playedBy } from '../support/any-edition.ts';
import { checkConformance, everySetup } from '../support/conformance.ts';
import { BROKEN, speakerOf } from '../support/read-aloud.ts';
import { decisionOf, position } from './position.ts';

const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan'];
const english = await speakerOf(box);

const changed = (settings) => editions.read(editions.apply(ORIGINAL, settings));
const NO_DEMANDS = Object.fromEntries(
  Object.keys(ORIGINAL.demands).map((id) => [id, { in: false }]),
);

const FOUR_CARDS = changed({
  demands: {
    ...NO_DEMANDS,
    tip: { points: 1, cash: 2 },
    party: { points: 30, loot: { gin: 4 } },
    vault: { points: 9, cash: 20, loot: { jewel: 2 } },
    show: { points: 9, loot: { art: 3 } },
  },
});

/** Nobody is caught, and seat 2 comes before the Boss with cash for the tip. */
const tipping = (edition = FOUR_CARDS) =>
  position({ edition, demands: ['tip', 'party', 'vault'] }).plan([5, 6], 1, 2, 2);

function randomEdition(random) {
  const demands = Array.from({ length: 4 + random(12) }, (_, index) => {
    const loot = Object.fromEntries(GOODS.map((good) => [good, random(2) * random(3)]));
    return [`d${index}`, { points: 1 + random(30), cash: 1 + random(2) * random(20), loot }];
  });
  return changed({
    winningScore: 1 + random(40),
    bribe: pick([0, 1, 20], random),
    prices: { buy: pick([0, 2, 20], random), sell: pick([0, 5, 20], random) },
    demands: { ...NO_DEMANDS, ...Object.fromEntries(demands) },
  });
}

describe('the bribe', () => {
  const questioned = (bribe, cash) =>
    position({ edition: changed({ bribe }), has: { 1: {}, 2: { art: 1, cash } } }).plan(
      [1, 2],
      1,
      1,
      3,
    );

  test('needs its price, which goes to the cop', () => {
    expect(questioned(5, 4).legal(2)).toEqual(['talk', 'silent']);
    const game = questioned(5, 6).answer('bribe', 'silent');
    expect([game.has(1), game.has(2)]).toEqual([{ cash: 5 }, { art: 1, cash: 1 }]);
  });

  test('may be free', () => {
    expect(questioned(0, 0).answer('bribe', 'talk').has(2)).toEqual({ art: 1 });
  });
});

test('a market trades at the edition’s prices, even if selling pays more than buying costs', () => {
  const trading = (prices) =>
    position({ edition: changed({ prices }), has: { 2: {} } })
      .plan([1, 2], 5, 3, 3)
      .play('2: loot art');
  expect(trading({ buy: 1, sell: 9 }).play('2: buy jewel').has(2)).toEqual({
    art: 1,
    jewel: 1,
    cash: 1,
  });
  expect(trading({ buy: 1, sell: 9 }).play('2: sell art').has(2)).toEqual({ cash: 11 });
  expect(trading({ buy: 3, sell: 0 }).legal(2)).toEqual(['sell art', 'pass']);
});

describe('an edition’s own demands', () => {
  test('are paid for by their ids, and four of them keep the deck going', () => {
    const game = tipping().play('2: deliver tip');
    expect(game.has(2)).toEqual({ crate: 1, gin: 1, cash: 1, score: 1 });
    expect(game.match.next().bag).toEqual([{ type: 'demand', demand: 'show' }]);
  });

  test('leave the original’s ids, and made-up ones, with a clear error', () => {
    expect(() => tipping().play('2: deliver tipp')).toThrow('Legal: "2: deliver tip" or "2: pass"');
    expect(() => tipping().play('2: deliver tip', 'demand art-gin')).toThrow('due: "demand show"');
    expect(() => position({ demands: ['constructor'] })).toThrow('is not legal here');
  });

  test('can’t have an id that a simulation counts something else by', () => {
    expect(() => changed({ demands: { bribe: { points: 1, cash: 1 } } })).toThrow('another id');
  });

  test('are in the log, the drawing and the rules', () => {
    const { events, view } = tipping().play('2: deliver tip');
    expect(english(box.narrate(events.at(-1), NAMES, FOUR_CARDS))).toBe(
      'Bob delivers $2, for 1 point.',
    );
    expect(box.draw(view(), NAMES)).toContain('Demands: party (30), vault (9)');
    const deck = demandsByPoints({ edition: FOUR_CARDS });
    expect(deck.map(({ points, demands }) => [points, demands.length])).toEqual([
      [1, 1],
      [9, 2],
      [30, 1],
    ]);
  });

  test('are charted by their points, in bands if there are many', () => {
    const demands = Object.fromEntries(
      Object.keys(ORIGINAL.demands).map((id, at) => [id, { points: 21 - at }]),
    );
    const edition = changed({ demands });
    const [chart] = box.luck(edition);
    expect(chart.bars).toEqual(['1–4', '5–8', '9–12', '13–16', '17–20', '21']);
    const { barsFor } = chart.count(position({ edition }).match.state);
    expect(barsFor({ type: 'demand', demand: 'crate-jewel' })).toEqual([4]);
    expect(box.luck(FOUR_CARDS)[0].bars).toEqual(['1', '9', '30']);
  });
});

test.each([
  [1, true],
  [2, false],
])('with a winning score of %i, one point wins: %s', (winningScore, over) => {
  const game = tipping({ ...FOUR_CARDS, winningScore }).play('2: deliver tip');
  expect(game.match.result().over).toBe(over);
});

test.each(LANGUAGES)('the rules give the edition’s numbers in %s', async (language) => {
  const speak = await speakerOf(box, language);
  const edition = changed({ winningScore: 55, bribe: 17, prices: { buy: 18, sell: 19 } });
  const values = numbersIn({ edition });
  const figures = ['goal', 'answers.bribe', 'looting.trade'].map((key) =>
    speak({ key: `rules.${key}`, values }).match(/\d+/g),
  );
  expect(figures).toEqual([['55'], ['17'], ['18', '19']]);
});

test('a view has an edition only if the set-up has', () => {
  expect(position().view()).not.toHaveProperty('edition');
  expect(tipping().view().edition).toEqual(FOUR_CARDS);
});

describe.each([1, 2, 3, 4])('random edition %i', (seed) => {
  const random = seededRandom(seed);
  const edition = randomEdition(random);

  test('conforms', () => {
    const small = everySetup(box.game).filter(({ players }) => players <= 4);
    checkConformance(box.game, { ...pick(small, random), edition }, `edition ${seed}`);
  });

  test('is won by some bot, and the board and the log keep up', async () => {
    const setup = readSetup(box.game, { players: 4, edition });
    const { winners, steps } = await playedBy(box, Object.keys(box.bots), setup, `bots ${seed}`);
    expect(winners).toHaveLength(1);
    steps.slice(1).forEach(({ events, view }, before) => {
      expect(events.reduce(stage, steps[before].view).players).toEqual(view.players);
      const lines = events.flatMap((event) => box.narrate(event, NAMES, edition) ?? []);
      expect(lines.map(english).join(' ')).not.toMatch(BROKEN);
    });
  });
});

test('the bots play the same when every figure of points is doubled', async () => {
  const demands = Object.fromEntries(
    Object.entries(ORIGINAL.demands).map(([id, { points }]) => [id, { points: 2 * points }]),
  );
  const [original, doubled] = await Promise.all(
    [undefined, changed({ winningScore: 42, demands })].map((edition) =>
      playedBy(
        box,
        ['expert', 'normal', 'easy'],
        readSetup(box.game, { players: 3, edition }),
        'twice',
      ),
    ),
  );
  expect(doubled.entries).toEqual(original.entries);
});

test('the coach advises in an edition, and says that it was not trained for it', async () => {
  const speak = await speakerOf(box.coaching);
  const coach = await box.coaching.load({ edition: FOUR_CARDS });
  expect(speak(coach.caveat)).toMatch(/not trained/);
  expect(speak((await box.coaching.load({})).caveat)).not.toMatch(/not trained/);

  const { match } = position({
    edition: FOUR_CARDS,
    demands: ['tip', 'party', 'vault'],
    has: { 2: { gin: 4 } },
  }).plan([5, 6], 1, 2, 2);
  const { candidates, reason } = advise(box.game, coach, decisionOf(match, 2), NAMES);
  expect([candidates[0].move, speak(reason)]).toEqual(['deliver party', 'that wins the game']);
  expect(sum(coach.chances(match.view(null)))).toBeCloseTo(1);
});
