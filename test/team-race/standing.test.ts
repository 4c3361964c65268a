import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { HABITS } from '../../src/games/team-race/settings.ts';
import { standing } from '../../src/games/team-race/standing.ts';
import { FULL_HAND, position } from './position.ts';
import { randomGame } from './random-game.ts';

const settingsOf = (choose) =>
  Object.fromEntries(Object.entries(standing.settings).map(([name, all]) => [name, choose(all)]));

const DEFAULTS = settingsOf((values) => values[0]);

function answerIn(state, settings, isAlone = false) {
  const [seat] = teamRace.next(state).seats;
  const [legal, view] = [teamRace.legal(state, seat), teamRace.view(state, seat)];
  return standing.answer({ seat, legal, view, settings: { ...DEFAULTS, ...settings }, isAlone });
}

/** What the table does for the seat that is asked, such as `pass now`. */
function answer({ match }, settings, isAlone) {
  const given = answerIn(match.state, settings, isAlone);
  return given ? `${teamRace.moves.format(given.move)} ${given.when}` : 'waits';
}

const blow = (card, hand, setting) =>
  position({ at: { 2: 30 }, hands: { 1: card, 2: hand }, ...setting }).play(`1: play ${card} on 2`);

describe.each([
  ['standFirm', 'stand-firm', 'play stand-firm', (hand) => blow('setback-3', hand)],
  [
    'purify',
    'purify',
    'play purify on 1 clumsy',
    (hand) => position({ clumsy: [1], hands: { 1: hand } }),
  ],
])('%s', (name, card, move, asked) => {
  test.each([
    ['ask', false, 'pass after-pause', 'pass after-pause'],
    ['ask', true, 'waits', 'pass now'],
    ['always', false, `${move} now`, 'pass now'],
    ['never', false, 'pass now', 'pass now'],
  ])('"%s", alone %s: %s with the card, and %s without', (value, isAlone, ...answers) => {
    const given = [card, 'double'].map((hand) => answer(asked(hand), { [name]: value }, isAlone));
    expect(given).toEqual(answers);
  });

  test('"wait" has no time limit, and asks with the card or without', () => {
    const given = [card, 'double'].map((hand) => answer(asked(hand), { pause: 'wait' }));
    expect(given).toEqual(['waits', 'waits']);
  });
});

describe('Stand Firm is saved for', () => {
  const isPlayed = (card, leastLoss, shifts = {}) =>
    answer(blow(card, 'stand-firm', { shifts }), { standFirm: 'always', leastLoss }) !== 'pass now';

  test('a loss of at least the threshold', () => {
    expect([isPlayed('setback-2', 2), isPlayed('setback-2', 3)]).toEqual([true, false]);
    expect(answer(blow('setback-1', 'stand-firm'), {})).toBe('pass now');
  });

  test('by default, a single square too against bots or near the finish', () => {
    const nudged = (square) => blow('setback-1', 'stand-firm', { at: { 2: square } });
    expect([answer(nudged(89), {}), answer(nudged(90), {}), answer(nudged(89), {}, true)]).toEqual([
      'pass now',
      'pass after-pause',
      'waits',
    ]);
  });

  test('what is lost once the shift is taken', () => {
    expect(isPlayed('setback-1', 4, { 29: -3 })).toBe(true);
    expect(isPlayed('setback-3', 1, { 27: 3 })).toBe(false);
    expect(isPlayed('advance+1', 4, { 31: -5 })).toBe(true);
    expect(isPlayed('advance+3', 1)).toBe(false);
  });
});

test('support-2a guards teammates alone, against a loss of at least the threshold', () => {
  const guard = (seat, card) =>
    blow(card, '', { cast: { [seat]: 'support-2' }, hands: { 1: card, [seat]: 'double' } });
  const always = { 'support-2a': 'always' };
  expect(answer(guard(4, 'setback-2'), always)).toBe('use support-2a with double now');
  expect(answer(guard(4, 'setback-2'), {})).toBe('pass after-pause');
  expect(answer(guard(4, 'setback-1'), always)).toBe('pass now');
  expect(answer(guard(3, 'setback-2'), always)).toBe('pass now');
});

describe('an ability', () => {
  const as = (character, setting) => position({ cast: { 1: character }, ...setting });

  test('waits, is used at its best, or is declined', () => {
    const race = as('control-4', { at: { 2: 20, 3: 70, 4: 60 } }).roll(5);
    expect(
      ['ask', 'always', 'never'].map((value) => answer(race, { 'control-4a': value })),
    ).toEqual(['waits', 'use control-4a on 4 now', 'pass now']);
  });

  test.each(['control-3b', 'control-5b'])('such as %s never gives up a winning roll', (ability) => {
    const rolled = (face) => as(ability, { at: { 1: 95, 2: 98 } }).roll(face);
    expect(answer(rolled(5), { [ability]: 'always' })).toBe('pass now');
    expect(answer(rolled(4), { [ability]: 'always' })).toContain(`use ${ability}`);
  });

  test('with no real choice is carried out, and a compulsory choice is never declined', () => {
    const rolled = (players) => as('support-1', { players, at: { 1: 40 } }).roll(5);
    expect(answer(rolled(2), {})).toBe('use support-1a on 2 now');
    expect(answer(rolled(4), {})).toBe('waits');
    const begun = as('control-3').roll(5).play('1: use control-3b');
    expect(answer(begun, { 'control-3b': 'never' })).toBe('waits');
  });

  /** Each puts its question with the given seat as the only one that it could act on. */
  test.each([
    ['control-1a', (seat) => as('control-1', { at: { [seat]: 70 } }).roll(5)],
    ['control-5a', (seat) => as('control-5', { at: { 1: 23, [seat]: 35 } }).roll(3)],
    ['control-5b', (seat) => as('control-5', { at: { 1: 23, [seat]: 29 } }).roll(3)],
    [
      'control-2a',
      (seat) =>
        as('control-2', { at: { [seat]: 30 }, hands: { 1: 'setback-1' } }).play(
          `1: play setback-1 on ${seat}`,
        ),
    ],
    [
      'control-3a',
      (seat) =>
        as('control-3', { at: { [seat]: 70 }, hands: { [seat]: 'double' }, marks: { 2: 1 } }).roll(
          1,
        ),
    ],
    [
      'control-1b',
      (seat) =>
        as('control-1', {
          hands: { 1: 'purify' },
          double: [1],
          clumsy: [2, 4].filter((rival) => rival !== seat),
        }).play('1: play purify on 1 double'),
    ],
  ])('"always" uses %s on a rival, and never on its own team', (ability, asked) => {
    expect(answer(asked(2), { [ability]: 'always' })).toMatch(`use ${ability}`);
    expect(answer(asked(3), { [ability]: 'always' })).toBe('pass now');
  });

  test('"always" gives no squares to a rival', () => {
    const asked = (players) => as('support-6', { players, at: { 1: 39 } }).roll(3);
    expect(answer(asked(4), { 'support-6a': 'always' })).toBe('use support-6a on 3 now');
    expect(answer(asked(2), { 'support-6a': 'always' })).toBe('pass now');
  });

  test('"always" makes no push that a shift would turn into its opposite', () => {
    const reach = as('control-5', { at: { 1: 23, 2: 35 }, shifts: { 33: 6 } }).roll(3);
    expect(answer(reach, { 'control-5a': 'always' })).toBe('pass now');
    const spring = as('support-6', { at: { 1: 39, 3: 20 }, shifts: { 24: -6 } }).roll(3);
    expect(answer(spring, { 'support-6a': 'always' })).toBe('pass now');
  });

  test('"always" shares new cards only with a teammate who has room', () => {
    const asked = (hand) => as('support-1', { hands: { 3: hand }, marks: { 2: 1 } }).roll(1);
    expect(answer(asked(''), { 'support-1b': 'always' })).toMatch('on 3 now');
    expect(answer(asked(FULL_HAND), { 'support-1b': 'always' })).toBe('pass now');
  });

  test('"always" still pays for core-4b when no teammate can take the card', () => {
    const race = as('core-4', { players: 2, hands: { 1: 'double' } }).roll(1);
    expect(answer(race, { 'core-4b': 'always' })).toBe('use core-4b with double on 2 now');
  });
});

test("a turn's actions and the draft are left to the person", () => {
  const always = settingsOf((values) => values[1]);
  const options = { teams: 2, characters: 'draft', fun: false };
  expect(answer(position(), always)).toBe('waits');
  expect(answerIn(teamRace.setup({ players: 2, options, rules: 1 }), always)).toBeUndefined();
});

test('among people, an answer is legal and its timing never depends on the cards held', () => {
  const random = seededRandom('timing');
  const timings = new Set();
  for (const seed of [1, 2]) {
    for (const { match, seat } of randomGame({ players: 12, teams: 3 }, seed)) {
      if (!seat) continue;
      const settings = settingsOf((values) => values[random(values.length)]);
      const given = answerIn(match.state, settings);
      if (given) expect(match.legal(seat)).toContain(teamRace.moves.format(given.move));
      const world = teamRace.sample(match.view(null), random);
      expect(answerIn(world, settings)?.when).toBe(given?.when);
      timings.add(given?.when);
    }
  }
  expect(timings).toEqual(new Set(['now', 'after-pause', undefined]));
});

test('there is a habit for just those abilities that put an optional question', () => {
  const asking = new Set();
  for (let seed = 0; seed < 15; seed++) {
    for (const { match, seat } of randomGame({ players: 12, teams: 3 }, seed)) {
      const legal = seat ? teamRace.legal(match.state, seat) : [];
      if (!legal.some(({ verb }) => verb === 'pass')) continue;
      for (const { verb, name } of legal) if (verb === 'use') asking.add(name);
    }
  }
  // It only joins the question about a Clumsy.
  asking.delete('support-3b');
  expect([...asking].sort()).toEqual(HABITS.toSorted());
});
