import { describe, expect, test } from 'vitest';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { describe as describePosition } from '../../src/games/cant-stop/board/describe.ts';
import { isBroad, layOut } from '../../src/games/cant-stop/board/mountain/layout.ts';
import * as terrain from '../../src/games/cant-stop/board/mountain/terrain.ts';
import { cantStopBox as box } from '../../src/games/cant-stop/box.ts';
import { COLUMNS } from '../../src/games/cant-stop/columns.ts';
import { editions } from '../../src/games/cant-stop/edition/editions.ts';
import { ORIGINAL } from '../../src/games/cant-stop/edition/original.ts';
import { playedBy, winsOf } from '../support/any-edition.ts';
import { checkConformance, everySetup } from '../support/conformance.ts';
import { speakerOf } from '../support/read-aloud.ts';
import { position } from './position.ts';

const NAMES = ['Ann', 'Bob'];
const english = await speakerOf(box);

const changed = (heights) => editions.read(editions.apply(ORIGINAL, { heights }));
const shaped = (heightOf) => changed(Object.fromEntries(COLUMNS.map((at) => [at, heightOf(at)])));
const ragged = (random, most) => shaped(() => 1 + random(most));
const VALLEY = shaped((column) => 3 + 2 * Math.abs(column - 7));

describe('a column', () => {
  test('of one space is topped at once, and a double loses its second step', () => {
    const game = position({ edition: changed({ 7: 1 }) }).roll(3, 3, 4, 4);
    expect(game.legal()).toEqual(['take 6 8', 'take 7']);
    expect(game.take(7).stop().view().claimed).toEqual({ 7: 1 });
  });

  test('of twenty goes on past its original top', () => {
    const edition = changed({ 2: 20 });
    const climbed = (from) =>
      position({ edition, banked: { 2: from } })
        .roll(1, 1, 1, 1)
        .take(2, 2)
        .stop()
        .view();
    expect(climbed(1).claimed).toEqual({});
    expect(climbed(2).banked[0]).toEqual({ 2: 4 });
    expect(climbed(18).claimed).toEqual({ 2: 1 });
  });

  test('is no way out of a bust once its climber is at the new top', () => {
    const rolled = (edition) =>
      position({ edition, runners: { 2: 1, 7: 1, 8: 1 } }).roll(1, 1, 1, 1);
    expect(rolled(changed({ 2: 1 })).busted()).toBe(true);
    expect(rolled(undefined).busted()).toBe(false);
  });

  test('has its own height in the log, the drawing and the spoken position', () => {
    const edition = changed({ 2: 20, 12: 1 });
    const game = position({ edition }).roll(1, 1, 6, 6).take(2, 12);
    expect(
      game.events.slice(1).map((event) => english(box.narrate(event, NAMES, edition))),
    ).toEqual(['Ann climbs column 2 (1/20).', 'Ann reaches the top of column 12.']);
    const drawing = box.draw(game.view(), NAMES);
    expect([drawing[0].trim(), drawing[20].trim().slice(0, 1)]).toEqual(['.', '2']);
    const players = NAMES.map((name, at) => ({ name, seat: at + 1, you: at === 0 }));
    expect(describePosition(game.view(), players)[1].lines.map(english)).toContain(
      'Column 2: at 1 of 20, up 1 this turn.',
    );
  });
});

test('a view has an edition only if the set-up has', () => {
  const viewWith = (edition) =>
    box.game.view(box.game.setup(readSetup(box.game, { players: 2, edition })), null);
  expect(viewWith(undefined)).not.toHaveProperty('edition');
  expect(viewWith(VALLEY).edition).toEqual(VALLEY);
});

test.each([1, 2, 3, 4, 5, 6])('random edition %i conforms', (seed) => {
  const random = seededRandom(seed);
  const setup = { ...pick(everySetup(box.game), random), edition: ragged(random, 3 * seed) };
  checkConformance(box.game, setup, `edition ${seed}`);
});

describe('bots', () => {
  test.each(Object.keys(box.bots))('%s finishes games on any mountain', async (name) => {
    const random = seededRandom(name);
    for (const [variant, most] of [
      ['standard', 20],
      ['jump', 6],
      ['forced', 2],
    ]) {
      const edition = ragged(random, most);
      const setup = readSetup(box.game, { players: 2, options: { variant }, edition });
      const { winners } = await playedBy(box, [name, 'normal'], setup, name);
      expect(winners).toHaveLength(1);
    }
  });

  test('normal takes a short column that the original gives it no reason to', () => {
    const choice = (edition) => {
      const { state, view } = position({ edition }).roll(1, 1, 4, 4);
      return box.bots.normal.choose({ seat: 1, legal: box.game.legal(state, 1), view }).columns;
    };
    expect(choice(undefined)).toEqual([2, 8]);
    expect(choice(changed({ 2: 20, 5: 2 }))).toEqual([5, 5]);
  });

  test.each([
    ['easy', 'random'],
    ['normal', 'easy'],
    ['expert', 'normal'],
  ])('%s beats %s in a valley', async (...names) => {
    const setup = readSetup(box.game, { players: 2, edition: VALLEY });
    expect(await winsOf(box, names, setup, 30)).toBeGreaterThan(15);
  });
});

test('the coach says that it was not trained for an edition, unless only the name is new', async () => {
  const speak = await speakerOf(box.coaching);
  const caveat = async (players, edition) =>
    (await box.coaching.load(readSetup(box.game, { players, edition }))).caveat;
  expect(await caveat(2, { ...ORIGINAL, name: 'Mine' })).toBeUndefined();
  expect(speak(await caveat(2, VALLEY))).toMatch(/^The coach was not trained/);
  expect(speak(await caveat(1, VALLEY))).toMatch(/^In a solo game.* not trained/);
});

test.each([
  ['the original', undefined, false],
  ['a valley', VALLEY, true],
  ['hills', shaped(() => 1), false],
  ['a wall', shaped(() => 20), true],
  ['towers', shaped((column) => (column % 2 ? 20 : 1)), true],
])('%s is drawn whole, between the ground and the clear sky', (_, edition, fillsCorners) => {
  const layout = layOut({ width: 375, height: 415 }, 46, edition);
  const outlines = COLUMNS.flatMap((column) => {
    expect(layout.peak(column)).toBeGreaterThan(46);
    expect(layout.y(column, 1)).toBeLessThan(layout.ground);
    const crag = column < 12 ? Object.values(terrain.buttress(layout, column + 0.5, 0.5)) : [];
    return [terrain.shadedFace(layout, column), ...crag];
  });
  expect([terrain.mountainOutline(layout), terrain.snow(layout), ...outlines].join(' ')).toMatch(
    /^[-\d., ]+$/,
  );
  expect(isBroad({ edition })).toBe(fillsCorners);
});
