import { describe, expect, test } from 'vitest';
import { sum } from '../../src/bots/mixing.ts';
import { advise } from '../../src/engine/advice.ts';
import { LANGUAGES } from '../../src/engine/language.ts';
import { net } from '../../src/games/gangsters-dilemma/bots/expert/net.ts';
import { openPayoffs } from '../../src/games/gangsters-dilemma/bots/expert/open-play.ts';
import { gangstersDilemmaBox as box } from '../../src/games/gangsters-dilemma/box.ts';
import { BROKEN, speakerOf } from '../support/read-aloud.ts';
import { decisionOf, position, randomGame } from './position.ts';

const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus'];
const coach = await box.coaching.load({});
const catalogue = async (language) => ({
  ...(await box.catalogue(language)),
  ...(await box.coaching.catalogue(language)),
});
const english = await speakerOf({ catalogue });

const adviceIn = ({ match }, seat) => advise(box.game, coach, decisionOf(match, seat), NAMES);

function hintIn(table, seat) {
  const { candidates, reason } = adviceIn(table, seat);
  return `${english(candidates[0].name)}: ${english(reason)}`;
}

/** Seat 2 wins with one more piece of art, and only the gallery has any. */
const nearWin = () =>
  position({
    has: { 2: { art: 2, cash: 2, score: 14 } },
    closed: [5],
    demands: ['3art', '3crate', '3gin'],
  });

test('chances are near even at the start, and favour the leader later', () => {
  for (const chance of coach.chances(position().view())) expect(chance).toBeCloseTo(0.25, 1);
  expect(coach.chances(nearWin().view())[1]).toBeGreaterThan(0.45);
});

test('a secret plan gets a mix, and no part of it is a mistake', () => {
  const { isMix, candidates } = adviceIn(position({ has: { 2: { crate: 2, cash: 2 } } }), 2);
  const parts = candidates.filter(({ share }) => share > 0);
  expect(isMix).toBe(true);
  expect(sum(parts.map(({ share }) => share))).toBeCloseTo(1);
  expect(parts.map(({ loss }) => loss)).toEqual(parts.map(() => 0));
});

test('advice is the same whatever the others have chosen in secret', () => {
  const against = (patrol) => adviceIn(nearWin().play(`1: patrol ${patrol}`), 2);
  const advice = against('1 2');
  // Another position between the two, so that the second is solved afresh.
  adviceIn(position(), 2);
  expect(against('3 4')).toEqual(advice);
});

test('keeping loot is no mistake where the net rates that best', () => {
  let kept = 0;
  for (const seed of ['a', 'b', 'c', 'd']) {
    for (const { match } of randomGame(4, false, seed)) {
      const [seat] = match.asked();
      if (match.view(null).phase !== 'deliver' || match.legal(seat).length < 2) continue;
      const { legal, view } = decisionOf(match, seat);
      const open = openPayoffs(net, view(), seat, legal);
      if (open.at(-1) < Math.max(...open)) continue;
      kept++;
      const { candidates } = adviceIn({ match }, seat);
      expect(candidates.find(({ move }) => move === 'pass').loss).toBe(0);
    }
  }
  expect(kept).toBeGreaterThan(0);
});

describe('a hint', () => {
  test('warns the cop of a win', () => {
    expect(hintIn(nearWin(), 1)).toMatch(/^Patrol .*: Bob could win the game at the Gallery$/);
  });

  test('leads through a market to a win, and charges for throwing it away', () => {
    const has = { 2: { gin: 1, cash: 1, score: 14 } };
    const table = position({ has, demands: ['art-jewel-gin', '3crate', '3gin'] });
    table.plan([1, 2], 5, 3, 3);
    expect(hintIn(table, 2)).toMatch(/^Take 1 \w+: one trade after it completes a winning demand$/);
    table.play('2: loot art');
    expect(hintIn(table, 2)).toBe('Buy 1 jewel for $3: a jewel completes a winning demand');
    table.play('2: buy jewel');
    expect(hintIn(table, 2)).toBe('Deliver 1 art, 1 jewel, and 1 gin: that wins the game');
    expect(adviceIn(table, 2).candidates.at(-1).loss).toBeGreaterThan(0.2);
  });

  test('saves a large haul from a known talker, and is never sure of the talker', () => {
    const table = position({ has: { 2: { art: 2, cash: 9 } } }).plan([2, 3], 2, 2, 1);
    table.match.state.pastAnswers[2].talk = 6;
    expect(hintIn(table, 2)).toMatch(
      /^Pay the \$3 bribe: \d\d% likely that another talks, and only a/,
    );
  });

  test('admits that a game is lost', () => {
    const has = { 2: { cash: 3 }, 4: { crate: 2, cash: 4, score: 14 } };
    expect(hintIn(position({ has }).plan([2, 3], 2, 2, 1), 2)).toMatch(/looks lost/);
  });
});

test.each([
  [3, true],
  [7, false],
])('%i players have chances and whole words, in every language', async (players, compact) => {
  const phrases = [coach.caveat];
  let entries = 0;
  for (const { match } of randomGame(players, compact, 'words')) {
    if (match.result().over || ++entries > 70) break;
    expect(sum(coach.chances(match.view(null)))).toBeCloseTo(1);
    const [seat] = match.asked();
    if (!seat || match.legal(seat).length < 2) continue;
    const { candidates, reason } = adviceIn({ match }, seat);
    expect(candidates.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
    phrases.push(reason, ...candidates.map(({ name }) => name));
  }
  expect(phrases.length).toBeGreaterThan(200);
  for (const language of LANGUAGES) {
    const speak = await speakerOf({ catalogue }, language);
    expect(phrases.map(speak).filter((text) => BROKEN.test(text))).toEqual([]);
  }
});
