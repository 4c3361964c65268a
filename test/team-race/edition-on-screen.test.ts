import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/engine/language.ts';
import { cue } from '../../src/games/team-race/board/timing.ts';
import { layoutOf, squareNear } from '../../src/games/team-race/board/track/layout.ts';
import { routeOf } from '../../src/games/team-race/board/track/route.ts';
import { layoutToRead, scrollToShow } from '../../src/games/team-race/board/track/window.ts';
import { draw } from '../../src/games/team-race/draw.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { lookOf } from '../../src/games/team-race/looks.ts';
import { narrate } from '../../src/games/team-race/narrate.ts';
import { ruleText, STEPS, stepText, TOPICS } from '../../src/games/team-race/rulebook.ts';
import { GAP, inEnglish, speakerOf } from './english.ts';
import { position } from './position.ts';

const PHONE = { width: 375, height: 370 };
const DESKTOP = { width: 820, height: 848 };

const withCharacters = (characters) => ({
  ...ORIGINAL,
  characters: { ...ORIGINAL.characters, ...characters },
});

describe('the rules', () => {
  const textsOf = (edition) => [
    ruleText(edition, 'goal'),
    ...STEPS.flatMap((step) => ['screen', 'paper'].map((on) => stepText(edition, step, on))),
    ...Object.entries(TOPICS).flatMap(([topic, { original, house }]) =>
      ['title', ...original, ...house].map((rule) => ruleText(edition, `${topic}.${rule}`)),
    ),
  ];

  test.each(LANGUAGES)('have no gap in %s, and change with each setting', async (language) => {
    const speak = await speakerOf(language);
    const changes = [
      {},
      ...[0, 1, 9].flatMap((count) => [{ actions: count }, { startingHand: count }]),
      { handLimit: 9 },
      { exactFinish: true },
      { shiftsResolve: true },
      { deck: { double: 60 } },
    ];
    const books = changes.map((change) =>
      textsOf({ ...ORIGINAL, ...change })
        .map(speak)
        .join(),
    );
    expect(books.filter((book) => GAP.test(book))).toEqual([]);
    expect(new Set(books).size).toBe(changes.length);
  });

  test.each([
    [0, 'There are no actions in a turn'],
    [1, 'play one card or action ability'],
    [3, 'play up to 3 cards'],
  ])('word %i actions', (actions, words) => {
    expect(inEnglish(stepText({ ...ORIGINAL, actions }, 'cards', 'paper'))).toContain(words);
  });
});

describe('a new character', () => {
  const turbo = { role: 'core', abilities: {} };

  test('goes by its own name, which stays text', () => {
    const name = '$t(title) {{x}}';
    const { match, events } = position({
      players: 2,
      characters: { 'racer-1': { ...turbo, name }, 'racer-2': turbo },
    });
    const told = events.slice(0, 2).map((event) => narrate(event, ['A', 'B'], match.state.edition));
    expect(told.map(inEnglish)).toEqual([`${name} joins the race.`, 'racer-2 joins the race.']);
    expect(draw(match.view(null), ['A', 'B']).join()).toContain(name);
  });

  test('can be told from all who have the same mascot', () => {
    const twin = { ...turbo, look: 'core-2' };
    const edition = withCharacters({ a: { ...twin, name: '«øst»' }, b: twin });
    expect(['core-2', 'a', 'b'].map((id) => lookOf(edition, id))).toEqual([
      { mascot: 'core-2', borrower: 0, initial: '' },
      { mascot: 'core-2', borrower: 1, initial: 'Ø' },
      { mascot: 'core-2', borrower: 2, initial: 'B' },
    ]);
  });

  test('with no look has a mascot of its role, whoever else is in', () => {
    const { mascot } = lookOf(withCharacters({ turbo }), 'turbo');
    expect(ORIGINAL.characters[mascot].role).toBe('core');
    expect(lookOf({ characters: { other: turbo, turbo } }, 'turbo').mascot).toBe(mascot);
  });
});

describe('a move at the finish', () => {
  test.each([
    [
      { at: { 1: 98 } },
      'A overshoots the finish by 3 squares and bounces back to 97',
      [98, 99, 100, 99, 98, 97],
    ],
    [
      { at: { 1: 96 } },
      'A overshoots the finish by 1 square and bounces back to 99',
      [96, 97, 98, 99, 100, 99],
    ],
    [{ at: { 1: 197 }, cast: { 1: 'fun-2c' } }, 'bounces back to 4', [3, 2, 1, 2, 3, 4]],
    [{ at: { 1: 98 }, cast: { 1: 'fun-2c' } }, 'A moves from 98 to 97', [98, 99, 100, 99, 98, 97]],
    [{ at: { 1: 98 }, exactFinish: false }, 'A moves from 98 to 100', [98, 99, 100]],
  ])('from %j is told and drawn as it goes', (given, words, squares) => {
    const { match, events } = position({ exactFinish: true, ...given }).roll(5);
    const { edition } = match.state;
    const move = events.find(({ type }) => type === 'move');
    expect(inEnglish(narrate(move, ['A'], edition))).toContain(words);
    const layout = layoutOf(edition.track, PHONE);
    expect(routeOf(layout, move).map((point) => squareNear(layout, point))).toEqual(squares);
  });
});

test('shifts that run in a circle are shown twice round, and then why the turn ends', () => {
  const { events } = position({ shifts: { 4: 3, 7: -3 }, shiftsResolve: true }).roll(3);
  const shown = events.filter((event, index) => cue(event, events.slice(0, index)).ms > 0);
  expect(events.length).toBeGreaterThan(500);
  expect(shown.filter(({ source }) => source === 'ground')).toHaveLength(5);
  expect(shown.at(-2).type).toBe('moveCap');
});

describe('the window on the track', () => {
  test.each([PHONE, DESKTOP, { width: 290, height: 240 }])(
    'is not for the original at %j',
    (space) => {
      expect(layoutToRead(ORIGINAL.track, space).zoom).toBeUndefined();
    },
  );

  test('keeps the squares of every shape of track readable', () => {
    for (const space of [PHONE, DESKTOP]) {
      for (const length of [20, 57, 150, 400]) {
        for (const width of [4, 7, 12, 20]) {
          const layout = layoutToRead({ length, width, marks: {}, shifts: {} }, space);
          const whole = Math.min(space.width / layout.width, space.height / layout.height);
          expect((layout.zoom ?? whole) * layout.pitch).toBeGreaterThan(29);
        }
      }
    }
  });

  test('stays put while the action is in sight, and else follows its first spot', () => {
    expect(scrollToShow([1500, 1600], 1000, 1000)).toBe(1000);
    expect(scrollToShow([3000, 3200], 1000, 1000)).toBe(2600);
    const start = scrollToShow([9000, 100], 1000, 1000);
    expect([start < 9000, 9000 < start + 1000]).toEqual([true, true]);
  });
});
