import { describe, expect, test } from 'vitest';
import { advise } from '../../src/engine/advice.ts';
import { LANGUAGES } from '../../src/engine/language.ts';
import { Match } from '../../src/engine/match.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { teamRaceBox } from '../../src/games/team-race/box.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { GAP, inEnglish, speakerOf } from './english.ts';
import { NUMBERS, position } from './position.ts';
import { randomGame } from './random-game.ts';

const { game, coaching } = teamRaceBox;
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', ...'EFGHIJKL'];
const at = { 1: 20, 2: 30, 3: 60, 4: 60 };

function coachAt({ state: { racers, options, edition } }) {
  return coaching.load({ players: racers.length, options, edition, rules: 1 });
}

const decisionAt = (match, seat) => ({
  seat,
  legal: game.legal(match.state, seat),
  view: () => match.view(seat),
  random: seededRandom(1),
});

const adviceIn = async ({ match, asked }) =>
  advise(game, await coachAt(match), decisionAt(match, asked), NAMES);

async function hintIn(race) {
  const { candidates, reason } = await adviceIn(race);
  return `${inEnglish(candidates[0].name)}: ${inEnglish(reason)}`;
}

const chancesIn = async ({ match }) =>
  (await coachAt(match)).chances(match.view(null), seededRandom(1));

describe('chances', () => {
  test('favour the team in front, the more so near the finish', async () => {
    const [level, early, late] = await Promise.all(
      [
        { 1: 30, 2: 30 },
        { 1: 30, 2: 20 },
        { 1: 96, 2: 86 },
      ].map(async (at) => (await chancesIn(position({ at })))[0]),
    );
    expect(level).toBeGreaterThan(0.4);
    expect(early).toBeGreaterThan(level + 0.05);
    expect(late).toBeGreaterThan(early + 0.1);
  });

  test('expect the best picks in a draft, so a poor one shows', async () => {
    const setup = readSetup(game, { players: 6, options: { characters: 'draft' } });
    const match = Match.start(game, setup);
    const { candidates } = await adviceIn({ match, asked: 1 });
    const [before] = await chancesIn({ match });
    expect(before).toBeCloseTo(candidates[0].chance, 1);
    match.play(`1: ${candidates.at(-1).move}`);
    expect((await chancesIn({ match }))[0]).toBeLessThan(before - 0.05);
  });

  test('count a blow that is about to land', async () => {
    const race = position({
      at: { 1: 80, 2: 80 },
      hands: { 1: 'setback-2', 2: 'purify' },
      shifts: { 78: -30 },
    });
    expect((await chancesIn(race.play('1: play setback-2 on 2')))[0]).toBeGreaterThan(0.8);
  });
});

describe('a hint', () => {
  test.each([
    [
      'Play Advance +3 on Cy: moves your leader Cy 8 squares on with the shift, to draw 2 cards',
      { at, hands: { 1: 'advance+3' }, shifts: { 63: 5 }, marks: { 63: 2 } },
    ],
    [
      'Play Setback −4 on Di: sets the leading rival Di back 4 squares',
      { at: { 3: 90, 4: 96 }, hands: { 1: 'setback-4' } },
    ],
    [
      'Play Setback −4 on Di: sets the leading rival Di back 9 squares with the shift, unless it is stopped',
      { at, hands: { 1: 'setback-4', 4: 'purify' }, shifts: { 56: -5 } },
    ],
    [
      'Play Setback −4 on Di: sets the leading rival Di back 8 squares',
      { at, cast: { 1: 'control-2a' }, hands: { 1: 'setback-4' } },
    ],
    [
      'Play Clumsy on Di: costs the leading rival Di a turn or a Purify',
      { at: { 3: 90, 4: 96 }, hands: { 1: 'clumsy' } },
    ],
    ['Play Advance +2 on yourself: wins the race', { at: { 1: 98 }, hands: { 1: 'advance+2' } }],
    ['Play Advance +2 on Cy: wins the race', { at: { 3: 98 }, hands: { 1: 'advance+2' } }],
    [
      'Play Advance +1 on Cy: then Advance +4 wins the race',
      { at: { 3: 95, 4: 99 }, hands: { 1: 'advance+1 advance+4' }, shifts: { 99: -5 } },
    ],
    ['Roll: a 5 or 6 wins the race', { at: { 1: 95, 2: 98 }, hands: { 1: 'everyone+2' } }],
  ])('says "%s"', async (hint, race) => {
    expect(await hintIn(position(race))).toBe(hint);
  });

  test.each([
    ['Play Stand Firm: saves you 7 squares', { 58: -5 }],
    ['Let it be: moves you 3 squares on with the shift', { 58: 5 }],
    ['Let it be: it costs you no ground, so keep your card', { 58: 2 }],
  ])('answers a blow with "%s"', async (hint, shifts) => {
    const race = position({ at, hands: { 1: 'setback-2', 4: 'stand-firm' }, shifts });
    expect(await hintIn(race.play('1: play setback-2 on 4'))).toBe(hint);
  });

  test('declines to cover a rival with the words on the button', async () => {
    const race = position({
      at,
      cast: { 3: 'support-2a' },
      hands: { 1: 'setback-2', 3: 'purify' },
    });
    expect(await hintIn(race.play('1: play setback-2 on 4'))).toMatch(/^No thanks, don’t use /);
  });

  test("follows an ability through to its second question's target", async () => {
    const race = position({ at, cast: { 1: 'control-3b' }, marks: { 22: 1 }, shifts: { 58: -6 } });
    expect(await hintIn(race.roll(4))).toBe(
      'Use Tripwire: sets the leading rival Di back 8 squares with the shift',
    );
  });

  test('says what not resolving saves', async () => {
    const race = position({ at: { 1: 61, 2: 60 }, cast: { 1: 'core-3a' }, shifts: { 63: -6 } });
    race.roll(1).play('1: use core-3a', 'die 1');
    expect(await hintIn(race)).toBe('Move without resolving: saves you 6 squares');
  });

  test('charges neither of two like moves for the luck of the sampled hands', async () => {
    // Each rival is as likely to hold the Stand Firm, and the blow is worth as much against either.
    const { match } = position({
      players: 3,
      teams: 3,
      at: { 1: 60, 2: 60, 3: 60 },
      deck: { 'setback-4': 1, 'stand-firm': 1, 'advance+1': 1 },
      hands: { 1: 'setback-4', 2: 'advance+1', 3: 'stand-firm' },
      shifts: { 56: -30 },
    });
    const coach = await coachAt(match);
    for (let seed = 1; seed <= 10; seed++) {
      const decision = { ...decisionAt(match, 1), random: seededRandom(seed) };
      const { candidates } = advise(game, coach, decision, NAMES);
      const charged = candidates.filter(({ loss }) => loss > 0).map(({ move }) => move);
      expect(charged).toContain('play setback-4 on 1');
      expect(charged).not.toContain('play setback-4 on 2');
      expect(charged).not.toContain('play setback-4 on 3');
    }
  });

  test('finds a card that looks poor but sets up a win', async () => {
    const race = position({
      at: { 1: 60, 2: 90, 3: 90, 4: 90 },
      hands: { 1: 'setback-1 advance+3 advance+4 double clumsy' },
      shifts: { 89: -9, 84: 16 },
    });
    const { candidates } = await adviceIn(race);
    expect(candidates[0]).toMatchObject({ move: 'play setback-1 on 3', chance: 1 });
  });

  test('is the same whichever cards the others hold', async () => {
    const against = (card) => position({ at, hands: { 1: 'setback-3 advance+1', 4: card } });
    expect(await adviceIn(against('stand-firm'))).toEqual(await adviceIn(against('advance+2')));
  });

  test('charges for a win thrown away', async () => {
    const race = position({ at: { 2: 99, 3: 98 }, hands: { 1: 'advance+2' } });
    const { candidates } = await adviceIn(race);
    expect(candidates[0]).toMatchObject({ chance: 1, loss: 0 });
    expect(candidates.at(-1)).toMatchObject({ move: 'play advance+2 on 2', chance: 0, loss: 1 });
  });
});

test('the caveat tells of a table or an edition that the coach knows less well', async () => {
  const caveatFor = async (request) => (await coaching.load(readSetup(game, request))).caveat.key;
  const reordered = Object.fromEntries(Object.entries(ORIGINAL).reverse());
  expect(await caveatFor({ players: 6, edition: reordered })).toBe('coach.caveat.usual');
  expect(await caveatFor({ players: 4 })).toBe('coach.caveat.table');
  const edition = { ...ORIGINAL, handLimit: 6 };
  expect(await caveatFor({ players: 6, edition })).toBe('coach.caveat.edition');
});

const ODD_EDITION = {
  ...ORIGINAL,
  track: { length: 37, width: 4, marks: { 3: 3, 9: 2, 20: 1 }, shifts: { 9: -4, 12: 11 } },
  deck: { 'advance+9': 4, 'setback-7': 4, 'everyone-5': 2, double: 2, 'stand-firm': 3 },
  handLimit: 7,
  actions: 3,
  characters: {
    ...ORIGINAL.characters,
    blank: { role: 'core', abilities: {} },
    mixed: { role: 'support', abilities: { 'fun-2c': {}, 'core-4a': NUMBERS['core-4a'] } },
  },
};

test.each([
  ['three against three', { players: 6 }],
  ['four teams of three', { players: 12, teams: 4 }],
  ['a strange edition', { players: 4, edition: ODD_EDITION }],
])('every position has chances, and every kind of question words: %s', async (_, table) => {
  const speakers = await Promise.all(LANGUAGES.map(speakerOf));
  const teams = table.teams ?? 2;
  const asked = new Set();
  let coach;
  for (const { match, seat } of randomGame(table, 1, 250)) {
    coach ??= await coachAt(match);
    const { type, ability, moment } = match.state.stack.at(-1);
    const legal = seat ? game.legal(match.state, seat) : [];
    const kind = [type, ability, moment, legal.length > 1 && legal[0].name].join();
    if (asked.has(kind)) continue;
    asked.add(kind);

    const chances = coach.chances(match.view(null), seededRandom(1));
    expect(chances.slice(0, teams).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    expect(chances.slice(teams)).toEqual(chances.slice(0, -teams));
    if (legal.length < 2) continue;

    const { candidates, reason } = advise(game, coach, decisionAt(match, seat), NAMES);
    expect(candidates.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
    for (const speak of speakers) {
      const names = candidates.map(({ name }) => speak(name));
      expect(new Set(names).size).toBe(names.length);
      expect([speak(reason), speak(coach.caveat), ...names].join()).not.toMatch(GAP);
    }
  }
  expect(asked.size).toBeGreaterThan(10);
});
