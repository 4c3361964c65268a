import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editions as cantStop } from '../../src/games/cant-stop/edition/editions.ts';
import { twinOf, withHeight } from '../../src/games/cant-stop/workshop/edits.ts';
import { editions as gangsters } from '../../src/games/gangsters-dilemma/edition/editions.ts';
import { askingRange, NEW_DEMAND } from '../../src/games/gangsters-dilemma/workshop/edits.ts';
import { layoutOf } from '../../src/games/team-race/board/track/layout.ts';
import { editions } from '../../src/games/team-race/edition/editions.ts';
import { LIMITS, NUMBER_LIMITS } from '../../src/games/team-race/edition/limits.ts';
import { ORIGINAL, ORIGINAL_NUMBERS } from '../../src/games/team-race/edition/original.ts';
import {
  freeDistance,
  hasOwnFun,
  isNeeded,
  toggled,
  withAbility,
  withCharacter,
  withoutAbility,
} from '../../src/games/team-race/workshop/cast-edits.ts';
import {
  editableSquares,
  isSquareChanged,
  withAmount,
  withCopies,
  withLength,
  withPrint,
  withRuling,
} from '../../src/games/team-race/workshop/edits.ts';
import words from '../../src/games/team-race/workshop/locales/en.ts';
import {
  pressOn,
  sheetFor,
  squareNear,
  squaresOf,
} from '../../src/games/team-race/workshop/pointing.ts';
import { freshId, itemIn, withItem } from '../../src/ui/workshop/collection.ts';
import { typedName, typedNumber, within } from '../../src/ui/workshop/typed.ts';
import { fileNameOf } from '../../src/web/workshop/files.ts';

const { track } = ORIGINAL;

test.each([
  ['12', 12],
  [' ＋１２ ', 12],
  ['−3', -3],
  ['－３', -3],
  ['-0', 0],
  ['$4', 4],
  ['1000', 99],
  ['', undefined],
  ['1.5', undefined],
  ['1e3', undefined],
  ['many', undefined],
])('typing %j in a number gives %s', (text, number) => {
  expect(typedNumber(text, [-99, 99])).toBe(number);
});

test('whatever is typed as a name is one that an edition takes, or none', () => {
  const text = fc.string({ unit: fc.constantFrom(...' \t\n\u202e\u2028\u3000a名<'), maxLength: 9 });
  const isTaken = (typed) => void cantStop.read({ ...cantStop.original, name: typedName(typed) });
  fc.assert(fc.property(text, isTaken), { seed: 1 });
  expect(typedName('  Friday night ')).toBe('Friday night');
});

test.each([
  [undefined, 'team-race'],
  ['../Friday: night?', 'team-race-friday-night'],
  ['週五版', 'team-race-週五版'],
])('an edition named %j downloads as %s', (name, file) => {
  expect(fileNameOf('team-race', name)).toBe(file);
});

describe('the track', () => {
  test('a square that is changed and changed back is as in the original', () => {
    const changed = withPrint(track, 15, { marks: 2, shift: 4 });
    expect(squaresOf(track).filter((at) => isSquareChanged(changed, at))).toEqual([15]);
    expect(withPrint(changed, 15, { marks: 0, shift: 0 })).toEqual(track);
  });

  test('shortening drops what lies past the end, and lengthening brings the original back', () => {
    const short = withLength(withPrint(track, 3, { marks: 0 }), 22);
    expect(Object.keys(short.marks)).toEqual(['5', '6', '9', '12', '14', '17', '19']);
    expect(withLength(short, 100)).toEqual(withPrint(track, 3, { marks: 0 }));
  });

  test('on a phone the original fits, and the longest track scrolls only up and down', () => {
    const phone = { width: 375, height: 380 };
    const { layout, scale, scrolls } = sheetFor(withLength(track, 400), phone);
    expect([sheetFor(track, phone).scrolls, scrolls]).toEqual([false, true]);
    expect(layout.width * scale).toBeCloseTo(phone.width);
  });

  test('a touch finds the square under it', () => {
    const layout = layoutOf(track, { width: 375, height: 380 });
    for (const square of squaresOf(track)) {
      const { x, y } = layout.centreOf(square);
      expect(squareNear(layout, { x: x + 30, y: y - 30 })).toBe(square);
    }
  });

  test.each([
    [5, 'ArrowRight', { square: 6 }],
    [14, 'ArrowRight', { square: 13 }],
    [14, 'ArrowUp', { square: 27 }],
    [5, 'ArrowDown', { square: 5 }],
    [2, 'ArrowLeft', { square: 2 }],
    [5, 'End', { square: 99 }],
    [14, '3', { marks: 3 }],
    [14, '-', { shift: -4 }],
    [14, 'Delete', { marks: 0, shift: 0 }],
    [14, '4', undefined],
  ])('on square %i, %s means %j', (square, key, meaning) => {
    expect(pressOn(track, square, key)).toEqual(meaning);
  });
});

describe('characters', () => {
  test('one who comes back takes the old place, and a new one goes last', () => {
    const { 'core-2': dash, ...others } = ORIGINAL.characters;
    const withNew = withItem(ORIGINAL.characters, others, freshId(others).id, dash);
    const back = withItem(ORIGINAL.characters, withNew, 'core-2', dash);
    expect(Object.keys(back)).toEqual([...Object.keys(ORIGINAL.characters), 'new-1']);
    expect(freshId(back).id).toBe('new-2');
    expect(itemIn(back, 'constructor')).toBeUndefined();
  });

  test('an added ability has its own numbers, and a name that is rubbed out leaves no trace', () => {
    const dash = ORIGINAL.characters['core-2'];
    const added = withAbility(withAbility(dash, 'core-5b'), 'core-5b', { self: 9 });
    expect(added.abilities['core-5b']).toEqual({ faces: [1], choices: [-1, -2], self: 9 });
    const back = { ...withoutAbility(added, 'core-5b'), name: undefined };
    expect(withCharacter(ORIGINAL, 'core-2', back)).toStrictEqual(ORIGINAL);
  });

  test('the last two Cores are needed', () => {
    const { 'core-1': a, 'core-2': b, 'fun-1': c } = ORIGINAL.characters;
    const few = { ...ORIGINAL, characters: { a, b, c } };
    expect(['a', 'b', 'c'].map((id) => isNeeded(few, id))).toEqual([true, true, false]);
    expect(isNeeded(ORIGINAL, 'core-1')).toBe(false);
  });

  test('a list keeps a face, and has no distance twice', () => {
    expect([toggled([6], 2), toggled([2, 6], 2), toggled([6], 6)]).toEqual([[2, 6], [6], [6]]);
    expect(freeDistance([-2, -3], -2, -1, [-9, 9])).toBe(-4);
    expect(freeDistance([9], 9, 1, [-9, 9])).toBeUndefined();
  });

  test('every number has a label', () => {
    expect(Object.keys(words.numbers)).toEqual(expect.arrayContaining(Object.keys(NUMBER_LIMITS)));
  });
});

test('any run of edits to Team Race leaves an edition that a table takes', () => {
  const inRange = ([min, max]) => fc.integer({ min, max });
  const edit = (parts, make) => fc.tuple(...parts).map((values) => (old) => make(old, ...values));
  const onTrack = (old, next) => ({ ...old, track: next });
  const edits = fc.oneof(
    edit([inRange(LIMITS.length)], (old, length) => onTrack(old, withLength(old.track, length))),
    edit([inRange([0, 120]), fc.constantFrom('2', '+', '-', 'Delete')], (old, at, key) => {
      const square = within(at, editableSquares(old.track));
      return onTrack(old, withPrint(old.track, square, pressOn(old.track, square, key)));
    }),
    edit([inRange([1, 12]), fc.constantFrom(0, 99, 99)], (old, by, copies) =>
      withCopies(old, `advance+${by}`, copies),
    ),
    ...['startingHand', 'handLimit'].map((field) =>
      edit([inRange(LIMITS[field])], (old, value) => withAmount(old, field, value)),
    ),
    edit([fc.boolean()], (old, isOn) => withRuling(old, 'exactFinish', isOn)),
    edit([fc.constantFrom(...Object.keys(ORIGINAL_NUMBERS))], (old, ability) =>
      withCharacter(old, 'core-1', withAbility(old.characters['core-1'], ability)),
    ),
  );
  const isTaken = (steps) => {
    const edition = steps.reduce((old, step) => step(old), ORIGINAL);
    expect(editions.read(edition)).toEqual(edition);
  };
  const runs = fc.array(edits, { maxLength: 90, size: 'max' });
  fc.assert(fc.property(runs, isTaken), { seed: 1, numRuns: 40 });
});

test('a demand cannot be stepped down to asking for nothing', () => {
  const cashOnly = { ...NEW_DEMAND, loot: { ...NEW_DEMAND.loot, crate: 0 } };
  expect(askingRange(NEW_DEMAND, NEW_DEMAND.cash, [0, 20])).toEqual([0, 20]);
  expect(askingRange(cashOnly, cashOnly.cash, [0, 20])).toEqual([1, 20]);
  expect(askingRange(cashOnly, 0, [0, 4])).toEqual([0, 4]);
  const demands = { ...gangsters.original.demands, [freshId({}).id]: NEW_DEMAND };
  expect(gangsters.read({ ...gangsters.original, demands }).demands).toEqual(demands);
});

test('a rope and its twin are pulled no further than a column may go', () => {
  const { heights } = cantStop.read(withHeight(cantStop.original, [3, twinOf(3)], 50));
  expect(heights).toEqual({ ...cantStop.original.heights, 3: 20, 11: 20 });
});

test('only a new or changed Fun character asks for a table with Fun', () => {
  const withNew = (role) => withCharacter(ORIGINAL, 'new-1', { role, abilities: {} });
  const renamed = withCharacter(ORIGINAL, 'fun-1', { ...ORIGINAL.characters['fun-1'], name: 'Al' });
  expect([withNew('fun'), renamed].map(hasOwnFun)).toEqual([true, true]);
  expect([withNew('core'), ORIGINAL].map(hasOwnFun)).toEqual([false, false]);
});
