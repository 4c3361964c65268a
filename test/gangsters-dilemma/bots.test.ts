import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { planChances } from '../../src/games/gangsters-dilemma/bots/plan.ts';
import { gangstersDilemmaBox as box } from '../../src/games/gangsters-dilemma/box.ts';
import { simulateGame } from '../../src/lab/simulate.ts';
import { rateInterval } from '../../src/lab/statistics.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { decisionOf, position, randomGame, TABLES } from './position.ts';

const { easy, normal, random } = box.bots;
const TRIES = 1000;

/** How often `normal` makes each move here. It is asked as a table asks it, through JSON. */
function habits(game, seat) {
  const question = JSON.parse(
    JSON.stringify({ bot: 'normal', seat, view: game.view(seat), legal: game.legal(seat) }),
  );
  const choice = seededRandom('habits');
  const moves = Array.from({ length: TRIES }, () => answerAsBot(box, question, choice));
  const share = (isMeant) => moves.filter(isMeant).length / TRIES;
  return {
    share,
    ...Object.fromEntries(question.legal.map((one) => [one, share((move) => move === one)])),
  };
}

async function winsOfFirst(bots, games, compact = false) {
  const setup = { players: bots.length, options: { compact }, rules: 1 };
  let wins = 0;
  for (let index = 0; index < games; index++) {
    wins += (await simulateGame({ game: box.game, setup, bots, seed: 'bots' }, index)).wins[0];
  }
  return wins;
}

test('normal wins at least 60% against three random bots', async () => {
  const [low] = rateInterval(await winsOfFirst([normal, random, random, random], 600), 600);
  expect(low).toBeGreaterThan(0.6);
});

test('easy beats random bots, and loses to normal', async () => {
  const lowestShare = async (bot, rival, games) =>
    rateInterval(await winsOfFirst([bot, rival, rival, rival], games), games)[0];
  expect(await lowestShare(easy, random, 60)).toBeGreaterThan(1 / 4);
  expect(await lowestShare(normal, easy, 300)).toBeGreaterThan(1 / 4);
});

test('easy passes up a small demand when it is one good short of a big one', () => {
  const delivery = (demands) => {
    const game = position({ has: { 2: { art: 1, gin: 1 } }, demands }).plan([3, 4], 2, 1, 1);
    return easy.choose(decisionOf(game.match, 2)).type;
  };
  expect(delivery(['art-gin', '3crate', '3jewel'])).toBe('deliver');
  expect(delivery(['art-gin', '3art', '3jewel'])).toBe('pass');
});

test('the view has the plans of the last six rounds, once they are revealed', () => {
  const revealed = [];
  for (const { events, match } of randomGame(4, false, 'past')) {
    const cards = events.filter(({ type }) => type === 'visit' || type === 'patrol');
    const planOf = (seat) =>
      cards.filter((card) => card.seat === seat).map((card) => card.location);
    if (cards.length > 0) revealed.push([1, 2, 3, 4].map(planOf));
    expect(match.view(null).pastRounds.map(({ plans }) => plans)).toEqual(revealed.slice(-6));
  }
  expect(revealed.length).toBeGreaterThan(6);
});

test.each(TABLES)('normal gets more than its share at %o', async ({ players, compact }) => {
  const wins = await winsOfFirst([normal, ...Array(players - 1).fill(random)], 100, compact);
  expect(rateInterval(wins, 100)[0]).toBeGreaterThan(1 / players);
});

test('a bot in a simulation sees that others have chosen, and never what', async () => {
  const seen = new Set();
  const spy = {
    choose(decision) {
      const { phase, plans, answers } = decision.view();
      const secrets = { plan: plans, interrogation: answers }[phase] ?? [];
      for (const secret of secrets) seen.add(`${phase}: ${secret}`);
      return random.choose(decision);
    },
  };
  await winsOfFirst(Array(7).fill(spy), 3);
  expect([...seen].sort()).toEqual([
    'interrogation: hidden',
    'interrogation: null',
    'plan: hidden',
    'plan: null',
  ]);
});

test('normal leans toward the good that fills a demand, and rules nothing out', () => {
  const game = position({ demands: ['jewel-gin', '3art', '3crate'] });
  const visits = habits(game, 2);
  expect(visits['visit 3']).toBeGreaterThan(2 * visits['visit 1']);
  for (const move of game.legal(2)) {
    expect(visits[move]).toBeGreaterThan(0.01);
    expect(visits[move]).toBeLessThan(0.6);
  }
});

test('someone who knows how normal plans still guesses wrong more often than not', async () => {
  const guesses = [];
  const watched = {
    choose(decision) {
      const [view, move] = [decision.view(), normal.choose(decision)];
      if (move.type !== 'visit') return move;
      const chances = planChances(view, decision.seat);
      guesses.push(move === decision.legal[chances.indexOf(Math.max(...chances))]);
      return move;
    },
  };
  await winsOfFirst(Array(4).fill(watched), 100);
  expect(rateInterval(guesses.filter(Boolean).length, guesses.length)[1]).toBeLessThan(0.5);
});

test('normal patrols where the loot is heading, but not always', () => {
  const game = position({
    demands: ['3art', '3crate', '3jewel'],
    has: { 2: { art: 2, gin: 4, cash: 4 }, 3: {}, 4: {} },
  });
  const { share } = habits(game, 1);
  const watches = (location) => share((move) => move.includes(location));
  expect(watches(2)).toBeGreaterThan(1.25 * watches(4));
  expect(watches(2)).toBeLessThan(0.7);
});

test('normal bribes a known talker when it has much to lose', () => {
  const facing = (theirPast) => {
    const game = position({ has: { 2: { art: 2, cash: 6 } } }).plan([2, 3], 2, 2, 1);
    Object.assign(game.match.state.pastAnswers[2], theirPast);
    return habits(game, 2).bribe;
  };
  expect(facing({ talk: 20 })).toBeGreaterThan(0.8);
  expect(facing({ silent: 20 })).toBeLessThan(0.2);
});

test('normal takes and buys what fills a demand, and delivers the best that it can', () => {
  const game = position({ demands: ['art-gin', 'art-jewel-gin', '3crate'] }).plan([1, 2], 5, 3, 3);
  expect(habits(game.play('2: loot art'), 2)['buy jewel']).toBe(1);
  expect(habits(game.play('2: buy jewel'), 2)['deliver art-jewel-gin']).toBe(1);
});
