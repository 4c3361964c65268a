import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { teamRaceBox } from '../../src/games/team-race/box.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { position } from './position.ts';

function choice({ match, asked: seat, legal }) {
  const question = { bot: 'normal', seat, view: match.view(seat), legal };
  return answerAsBot(teamRaceBox, question, seededRandom(1));
}

describe('normal', () => {
  const at = { 1: 20, 2: 30, 3: 60, 4: 60 };

  test("helps its team's leader", () => {
    expect(choice(position({ at, hands: { 1: 'advance+3' } }))).toBe('play advance+3 on 3');
  });

  test("holds back the rivals' leader", () => {
    expect(choice(position({ at, hands: { 1: 'setback-3' } }))).toBe('play setback-3 on 4');
    expect(choice(position({ at, hands: { 1: 'clumsy' } }))).toBe('play clumsy on 4');
  });

  test('does not push a rival onto a shift that pays it back', () => {
    const race = position({ at, hands: { 1: 'setback-1' }, shifts: { 59: 5 } });
    expect(choice(race)).not.toBe('play setback-1 on 4');
  });

  test.each([
    ['setback-1', 'pass'],
    ['setback-4', 'play stand-firm'],
  ])('answers %s with "%s"', (card, move) => {
    const race = position({ at, hands: { 1: card, 4: 'stand-firm' } });
    expect(choice(race.play(`1: play ${card} on 4`))).toBe(move);
  });

  test('takes a win, and does not give one away', () => {
    const hands = { 1: 'advance+2 setback-4' };
    expect(choice(position({ at: { 2: 99, 3: 98 }, hands }))).toBe('play advance+2 on 3');
    expect(choice(position({ at: { 2: 98, 3: 98 }, hands: { 1: 'everyone+2' } }))).toBe('roll');
  });

  test('as a team beats random players in at least 85% of games', async () => {
    const { game, bots } = teamRaceBox;
    const setup = readSetup(game, { players: 6 });
    let wins = 0;
    for (let seed = 0; seed < 20; seed++) {
      const side = seed % 2;
      const players = [0, 1, 0, 1, 0, 1].map((team) => (team === side ? bots.normal : bots.random));
      const [chance, choice] = [seededRandom(`dice ${seed}`), seededRandom(`bots ${seed}`)];
      const { winners } = await playOut(game, { setup, players, chance, choice });
      if (winners.includes(side + 1)) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(17);
  });
});
