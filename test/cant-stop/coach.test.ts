import { describe, expect, test } from 'vitest';
import { advise, randomAt } from '../../src/engine/advice.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { cantStopBox } from '../../src/games/cant-stop/box.ts';
import { reviewGame } from '../../src/lab/review/review.ts';
import { inEnglish } from '../../src/server/in-english.ts';
import { playedRecord } from '../support/played.ts';
import { position } from './position.ts';

const { game, coaching, bots } = cantStopBox;
const coach = await coaching.load(readSetup(game, { players: 2 }));
const word = await inEnglish(cantStopBox);

const decisionAt = ({ state, view }) => ({
  seat: 1,
  legal: game.legal(state, 1),
  view,
  random: randomAt(0),
});

const ONE_TO_GO = { claimed: { 3: 1, 4: 1 }, banked: { 3: 5, 4: 7, 7: 12 } };

describe.each([
  [position({ runners: { 6: 1, 7: 1, 8: 1 } }), 'Roll: 92% safe, and little to lose'],
  [position({ runners: { 7: 2 } }), 'Roll: no roll can bust'],
  [
    position({ runners: { 2: 2, 3: 2, 12: 1 } }),
    'Stop: 56% of rolls bust, too many with 5 spaces at stake',
  ],
  [
    position({ runners: { 2: 3, 3: 1, 12: 1 } }),
    'Stop: it claims column 2, which 64% of rolls would lose',
  ],
  [position({ ...ONE_TO_GO, runners: { 7: 13 } }), 'Stop: it wins the game'],
  [position(ONE_TO_GO).roll(1, 1, 6, 6), 'Climb 7: then stopping wins the game'],
  [
    position({
      claimed: { 2: 2, 12: 2 },
      rival: { 2: 3, 12: 3, 5: 8, 7: 12, 9: 8 },
      runners: { 4: 5, 6: 8, 8: 8 },
    }),
    'Roll: 91% safe, and Blue is too near a win for you to hold back',
  ],
])('a hint', (at, hint) => {
  test(`says "${hint}", and the expert agrees`, async () => {
    const decision = decisionAt(at);
    const { candidates, reason } = advise(game, coach, decision, ['Red', 'Blue']);
    expect(`${word(candidates[0].name)}: ${word(reason)}`).toBe(hint);
    expect(game.moves.format(await bots.expert.choose(decision))).toBe(candidates[0].move);
  });
});

test.each([3, 4])('the chances of %i players add up to 1 all through a game', async (players) => {
  const record = await playedRecord('cant-stop', players);
  const request = { game, coach: await coaching.load(record), record, names: [] };
  for (const chances of reviewGame(request).chances) {
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
  }
});

test('alone, it says that a chance is of beating the expert, which starts even', async () => {
  const record = await playedRecord('cant-stop', 1);
  const review = reviewGame({ game, coach: await coaching.load(record), record, names: [] });
  expect(word(review.caveat)).toContain('fewer turns than the expert');
  expect(review.sides[0].start).toBeCloseTo(0.5, 1);
  expect(review.sides[0].seats[0].loss).toBeGreaterThan(0);
});
