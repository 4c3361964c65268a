import { describe, expect, test } from 'vitest';
import { sum } from '../../src/bots/mixing.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { setOf } from '../../src/games/gangsters-dilemma/bots/expert/bits.ts';
import { habitsIn } from '../../src/games/gangsters-dilemma/bots/expert/habits.ts';
import { Mixer } from '../../src/games/gangsters-dilemma/bots/expert/mixer.ts';
import { net } from '../../src/games/gangsters-dilemma/bots/expert/net.ts';
import { Night } from '../../src/games/gangsters-dilemma/bots/expert/night.ts';
import { openChances } from '../../src/games/gangsters-dilemma/bots/expert/open-play.ts';
import { mixOf, payoffsIn, solve } from '../../src/games/gangsters-dilemma/bots/expert/solve.ts';
import { gangstersDilemmaBox as box } from '../../src/games/gangsters-dilemma/box.ts';
import { sparring } from '../../src/games/gangsters-dilemma/sparring.ts';
import { findGame } from '../../src/games/list.ts';
import { simulateGame } from '../../src/lab/simulate.ts';
import { rateInterval } from '../../src/lab/statistics.ts';
import { decisionOf, position, randomGame, TABLES } from './position.ts';

const { game } = box;
const { random, expert } = box.bots;

async function play(bots, index, compact = false) {
  const setup = { players: bots.length, options: { compact }, rules: 1 };
  const entries = [];
  const { wins } = await simulateGame({ game, setup, bots, seed: 'expert' }, index, entries);
  return { wins, entries };
}

/** How often the bot makes each move here. */
async function sharesOf(bot, table, seat, tries = 200) {
  const decision = decisionOf(table.match, seat);
  const shares = Object.fromEntries(table.legal(seat).map((move) => [move, 0]));
  for (let left = tries; left > 0; left--) {
    shares[game.moves.format(await bot.choose(decision))] += 1 / tries;
  }
  return shares;
}

const watching = (shares, location) =>
  sum(Object.keys(shares).map((move) => (move.includes(location) ? shares[move] : 0)));

/** Seat 2 has robbed the gallery in every round so far, and the others have moved about. */
function withRegular(rounds) {
  const table = position({ has: { 2: { crate: 2 }, 3: { crate: 2 }, 4: {} } });
  const { closed, cash, demands, players } = table.view();
  table.match.state.pastRounds = Array.from({ length: rounds }, (_, at) => {
    const plans = [[1 + ((at + 3) % 6)], [2], [1 + (at % 6)], [1 + (at % 5), 6]];
    return { cop: 4, closed, cash, demands, players, plans };
  });
  return table;
}

describe('the solver', () => {
  test('finds the known mix of a lopsided guessing game', () => {
    // A match on the first move pays 3, and on the second 1, so each side plays the first 1 time in 4.
    const [seeker, hider] = [new Mixer(2), new Mixer(2)];
    for (let trial = 1; trial <= 500; trial++) {
      seeker.payoffs.splice(0, 2, 3 * hider.shares[0], hider.shares[1]);
      seeker.learn(trial);
      hider.payoffs.splice(0, 2, -3 * seeker.shares[0], -seeker.shares[1]);
      hider.learn(trial);
    }
    for (const mixer of [seeker, hider]) {
      mixer.settle();
      expect(mixer.shares[0]).toBeCloseTo(0.25, 2);
    }
  });

  test('settles a night just as the rules do', () => {
    const draw = seededRandom('nights');
    const has = { 2: { art: 2, cash: 3 }, 3: { gin: 1, cash: 7 }, 4: { crate: 3, cash: 3 }, 5: {} };
    for (let night = 0; night < 200; night++) {
      const table = position({ players: 5, has, cash: [5, 2, 3, 2, 2, 2] });
      const quick = new Night(net, table.view());
      const patrols = [1 + draw(2), 3 + draw(4)];
      const visits = [0, 0, ...[2, 3, 4, 5].map(() => 1 + draw(3))];
      table.plan(patrols, ...visits.slice(2));
      const answers = {};
      for (const seat of table.view().phase === 'interrogation' ? table.asked() : []) {
        answers[seat] = pick(table.legal(seat), draw);
        table.play(`${seat}: ${answers[seat]}`);
      }
      const seats = (isMeant) => setOf([2, 3, 4, 5].filter(isMeant));
      const chances = quick.play({
        visits,
        crowds: [0, 1, 2, 3].map((location) => seats((seat) => visits[seat] === location)),
        patrols: setOf(patrols),
        talkers: seats((seat) => answers[seat] === 'talk'),
        bribers: seats((seat) => answers[seat] === 'bribe'),
      });
      expect(chances).toEqual(openChances(net, table.view()));
    }
  });

  test('leaves a seat far less to gain by straying than a toss-up would', () => {
    const gains = [];
    const gainsAtRandom = [];
    for (const { events, match } of randomGame(4, false, 'straying')) {
      if (!events.some(({ type }) => type === 'round' || type === 'interrogation')) continue;
      const solution = solve(net, match.view(null), 200);
      for (const seat of solution.choosers) {
        const payoffs = payoffsIn(solution, seat, 300);
        const atMix = sum(mixOf(solution, seat).map((share, at) => share * payoffs[at]));
        gains.push(Math.max(...payoffs) - atMix);
        gainsAtRandom.push(Math.max(...payoffs) - sum(payoffs) / payoffs.length);
      }
      if (gains.length > 40) break;
    }
    expect(sum(gains)).toBeLessThan(sum(gainsAtRandom) / 3);
  });

  test('reads no choice that is still secret, even if it is shown one', () => {
    const mixAfter = (table) => mixOf(solve(net, table.match.state, 50), 2);
    expect(mixAfter(position().play('1: patrol 1 2'))).toEqual(mixAfter(position()));
    const room = () => position({ has: { 2: { art: 2, cash: 6 } } }).plan([2, 3], 2, 2, 1);
    expect(mixAfter(room().play('3: talk'))).toEqual(mixAfter(room()));
  });
});

describe('expert', () => {
  test('beats random bots, at every size of table and in both cities', async () => {
    let wins = 0;
    for (const { players, compact } of TABLES) {
      for (const index of [0, 1]) {
        wins += (await play([expert, ...Array(players - 1).fill(random)], index, compact)).wins[0];
      }
    }
    expect(rateInterval(wins, 2 * TABLES.length)[0]).toBeGreaterThan(1 / 3);
  });

  test('plays the same game from the same seed, also when its views come as JSON', async () => {
    const remote = {
      choose: (decision) =>
        expert.choose({ ...decision, view: () => JSON.parse(JSON.stringify(decision.view())) }),
    };
    expect(await play(Array(3).fill(remote), 0)).toEqual(await play(Array(3).fill(expert), 0));
  });

  test('guards the only way to a win, and does not count on it as the gangster', async () => {
    const has = { 2: { art: 2, cash: 2, score: 14 } };
    const table = position({ has, closed: [5], demands: ['3art', '3crate', '3gin'] });
    expect(watching(await sharesOf(expert, table, 1), 2)).toBeGreaterThan(0.6);
    expect((await sharesOf(expert, table, 2))['visit 2']).toBeLessThan(0.9);
  });

  test('takes, buys and delivers what wins', async () => {
    const has = { 2: { gin: 1, cash: 1, score: 14 } };
    const table = position({ has, demands: ['art-gin', 'art-jewel-gin', '3crate'] });
    table.plan([1, 2], 5, 3, 3);
    while (!table.match.result().over && table.asked()[0] === 2) {
      table.play(`2: ${game.moves.format(await expert.choose(decisionOf(table.match, 2)))}`);
    }
    expect(table.match.result().winners).toEqual([2]);
  });

  test('lies in wait for a regular', async () => {
    expect(watching(await sharesOf(expert, withRegular(0), 1), 2)).toBeLessThan(0.5);
    expect(watching(await sharesOf(expert, withRegular(5), 1), 2)).toBeGreaterThan(0.9);
  });

  test('bribes a known talker, and saves its money with someone who keeps silent', async () => {
    const facing = (theirPast) => {
      const has = { 2: { art: 2, cash: 9 }, 3: { jewel: 2, cash: 3 } };
      const table = position({ has }).plan([3, 4], 4, 4, 1);
      Object.assign(table.match.state.pastAnswers[2], theirPast);
      return sharesOf(expert, table, 2);
    };
    expect((await facing({ talk: 6 })).bribe).toBeGreaterThan(0.8);
    expect((await facing({ silent: 6 })).bribe).toBeLessThan(0.2);
  });

  test('loosens its guard in a game that drags on', async () => {
    const guarding = async (round) => {
      const table = withRegular(5);
      table.match.state.round = round;
      return watching(await sharesOf(expert, table, 1), 2);
    };
    expect(await guarding(60)).toBeLessThan((await guarding(20)) - 0.05);
  });

  test('never wholly trusts a habit', () => {
    expect(habitsIn(withRegular(6).view())[1].weight).toBeLessThan(0.9);
  });
});

describe('the exploiters', () => {
  test('are known to sim, and to no table', () => {
    const { bots, sparring: known } = findGame(game.id);
    expect(Object.keys(bots)).toEqual(['random', 'easy', 'normal', 'expert']);
    expect(known).toBe(sparring);
  });

  test.each(['talk', 'silent', 'bribe'])('always-%s does so', async (answer) => {
    const table = position({ has: { 2: { cash: 3 } } }).plan([2, 3], 2, 2, 1);
    expect((await sharesOf(sparring[`always-${answer}`], table, 2, 8))[answer]).toBe(1);
  });

  test('richest follows the cash', async () => {
    const table = position({ cash: [2, 7, 2, 5, 0, 0] });
    expect((await sharesOf(sparring.richest, table, 1, 8))['patrol 2 4']).toBe(1);
    expect((await sharesOf(sparring.richest, table, 2, 8))['visit 2']).toBe(1);
  });

  test('adaptive counters what it has seen', async () => {
    expect(watching(await sharesOf(sparring.adaptive, withRegular(5), 1, 1), 2)).toBe(1);
  });

  test('play a game to its end', async () => {
    const { wins } = await play(Object.values(sparring), 0);
    expect(sum(wins)).toBe(1);
  });
});
