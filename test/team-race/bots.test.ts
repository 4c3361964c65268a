import { describe, expect, test, vi } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { teamRaceBox } from '../../src/games/team-race/box.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { simulateGame } from '../../src/lab/simulate.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { position } from './position.ts';

const { game, bots } = teamRaceBox;

const choiceOf =
  (bot) =>
  ({ match, asked: seat, legal }, seed = 1) =>
    answerAsBot(teamRaceBox, { bot, seat, view: match.view(seat), legal }, seededRandom(seed));

/** How many races a team of three wins against another, with the characters swapped. */
async function winsOf(bot, rival, races) {
  const setup = readSetup(game, { players: 6 });
  const teams = [bot, rival, bot, rival, bot, rival].map((name) => bots[name]);
  let wins = 0;
  for (let race = 0; race < races; race++) {
    wins += (await simulateGame({ game, setup, bots: teams, seed: 's', swap: true }, race)).wins[0];
  }
  return wins;
}

const at = { 1: 20, 2: 30, 3: 60, 4: 60 };

describe('easy', () => {
  const choice = choiceOf('easy');

  test("helps itself, and not its team's leader", () => {
    expect(choice(position({ at, hands: { 1: 'advance+3' } }))).toBe('play advance+3 on 1');
  });

  test('hits the leading rival, even onto a shift that pays it back', () => {
    const race = position({ at, hands: { 1: 'setback-1' }, shifts: { 59: 5 } });
    expect(choice(race)).toBe('play setback-1 on 4');
  });

  test('spends a Stand Firm on the lightest blow', () => {
    const race = position({ at, hands: { 1: 'setback-1', 2: 'stand-firm' } });
    expect(choice(race.play('1: play setback-1 on 2'))).toBe('play stand-firm');
  });

  test('uses an ability well or forgets it', () => {
    const race = position({ at, cast: { 1: 'control-4a' } }).roll(5);
    const choices = new Set([1, 2, 3, 4, 5, 6].map((seed) => choice(race, seed)));
    expect(choices).toEqual(new Set(['use control-4a on 4', 'pass']));
  });

  test('sees a win for its team', () => {
    const race = position({ at: { 3: 98 }, hands: { 1: 'advance+2' } });
    expect(choice(race)).toBe('play advance+2 on 3');
  });

  test('as a team beats random players, and loses to normal ones', async () => {
    expect(await winsOf('easy', 'random', 6)).toBeGreaterThanOrEqual(5);
    expect(await winsOf('easy', 'normal', 6)).toBeLessThanOrEqual(1);
  });
});

describe('normal', () => {
  const choice = choiceOf('normal');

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
    expect(await winsOf('normal', 'random', 20)).toBeGreaterThanOrEqual(17);
  });
});

describe('expert', () => {
  const choice = choiceOf('expert');
  const cast = { 1: 'support-3b', 2: 'control-1', 3: 'core-2', 4: 'core-1' };

  test("helps its team's leader, and holds back the rivals'", async () => {
    const withFive = (card) => choice(position({ at, cast, hands: { 1: `${card} `.repeat(5) } }));
    expect(await withFive('advance+3')).toBe('play advance+3 on 3');
    expect(await withFive('setback-3')).toBe('play setback-3 on 4');
  });

  test('finds a win that takes two cards in the right order', async () => {
    const race = position({
      at: { 3: 89, 4: 99 },
      hands: { 1: 'advance+1 advance+4' },
      shifts: { 93: -3, 94: 6 },
    });
    expect(await choice(race)).toBe('play advance+1 on 3');
    expect(await choice(race.play('1: play advance+1 on 3'))).toBe('play advance+4 on 3');
  });

  test('aims at the rival who has no card to stand firm with', async () => {
    const race = (holder) =>
      position({
        players: 3,
        teams: 3,
        at: { 1: 94, 2: 96, 3: 96 },
        deck: { 'setback-4': 1, 'stand-firm': 5 },
        hands: { 1: 'setback-4', [holder]: 'stand-firm stand-firm stand-firm' },
      });
    expect(await choice(race(2))).toBe('play setback-4 on 3');
    expect(await choice(race(3))).toBe('play setback-4 on 2');
  });

  test('stands firm against a hard blow, and not against one that a shift pays back', async () => {
    const answerWith = (shifts) => {
      const race = position({ at, hands: { 1: 'setback-2', 4: 'stand-firm' }, shifts });
      return choice(race.play('1: play setback-2 on 4'));
    };
    expect(await answerWith({ 58: -5 })).toBe('play stand-firm');
    expect(await answerWith({ 58: 5 })).toBe('pass');
  });

  test.each([
    ['stand-firm', ['1: play setback-2 on 2']],
    ['purify', ['1: play clumsy on 2', '1: roll', 'die 1']],
  ])('samples as many worlds without a %s as with one', async (card, entries) => {
    async function drawsWith(held) {
      const { match, legal } = position({ at, hands: { 1: 'setback-2 clumsy', 2: held } }).play(
        ...entries,
      );
      const random = vi.fn(seededRandom(1));
      const question = { bot: 'expert', seat: 2, view: match.view(2), legal };
      expect(legal).toContain(await answerAsBot(teamRaceBox, question, random));
      return { choices: legal.length, draws: random.mock.calls.length };
    }
    const { draws } = await drawsWith(card);
    expect(draws).toBeGreaterThan(0);
    expect(await drawsWith('advance+1')).toEqual({ choices: 1, draws });
  });

  test('drafts a character that runs over one that has no abilities', async () => {
    const blank = { role: 'core', abilities: {} };
    const characters = { first: blank, 'core-5': ORIGINAL.characters['core-5'], last: blank };
    const options = { teams: 2, characters: 'draft', fun: false };
    const edition = { ...ORIGINAL, characters };
    const match = Match.start(game, { players: 2, options, rules: 1, edition });
    expect(await choice({ match, asked: 1, legal: match.legal(1) })).toBe('pick core-5');
  });

  test('plays the same race from the same seed, whatever it has played before', async () => {
    const setup = readSetup(game, { players: 2, options: { characters: 'draft' } });
    const simulation = { game, setup, bots: [bots.expert, bots.expert], seed: 's' };
    const [first, other, again] = [[], [], []];
    await simulateGame(simulation, 0, first);
    await simulateGame(simulation, 1, other);
    await simulateGame(simulation, 0, again);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('as a team beats easy players', async () => {
    expect(await winsOf('expert', 'easy', 2)).toBe(2);
  });
});
