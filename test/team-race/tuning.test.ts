import { expect, test } from 'vitest';
import { changesBetween } from '../../src/engine/editions/merge.ts';
import { BALANCED } from '../../src/games/team-race/edition/balanced.ts';
import { editions } from '../../src/games/team-race/edition/editions.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { abilityValues } from '../../src/games/team-race/phrases.ts';
import { tunable } from '../../src/games/team-race/tuning/tunable.ts';
import { inEnglish } from './english.ts';

const at = ({ players = 6, fun = false, edition = ORIGINAL } = {}) =>
  tunable({ players, options: { teams: 2, characters: 'random', fun }, edition });

const withTurbo = (abilities) =>
  editions.read(editions.apply(ORIGINAL, { characters: { turbo: { role: 'core', abilities } } }));

/** The abilities of the last contender, at every step of one of its knobs. */
function ladder(abilities, knob) {
  const { contenders, editionWith } = at({ edition: withTurbo(abilities) });
  const { knobs } = contenders.at(-1);
  const { lowest, highest } = knobs[knob];
  return Array.from({ length: highest - lowest + 1 }, (_, step) => {
    const steps = contenders.map(() => []);
    steps.at(-1)[knob] = lowest + step;
    return Object.values(editionWith(steps).characters.turbo.abilities)[0];
  });
}

test.each([ORIGINAL, BALANCED])(
  'no steps change nothing, and the furthest are valid',
  (edition) => {
    const { contenders, editionWith } = at({ fun: true, edition });
    const turnedTo = (step) => editionWith(contenders.map(({ knobs }) => knobs.map(step)));
    expect(turnedTo(() => 0)).toEqual(edition);
    for (const end of ['lowest', 'highest']) {
      const turned = turnedTo((knob) => knob[end]);
      expect(editions.read(turned)).toEqual(turned);
      expect(Object.keys(changesBetween(edition, turned))).toEqual(['characters']);
    }
  },
);

test("a new character's distances keep their signs, and come down from any size", () => {
  const others = ladder({ 'control-5a': { other: -33 } }, 0).map(({ other }) => other);
  expect(others).toEqual(expect.arrayContaining([-1, -2, -33, -40]));
  expect(Math.max(...others)).toBe(-1);
});

test('faces stay a run from their own end of the die', () => {
  const faces = (ability) => ladder([ability], 0).map(({ faces }) => faces.join(''));
  expect(faces('control-4a')).toEqual(['6', '56', '456', '3456', '23456', '123456']);
  expect(faces('control-4b').slice(0, 3)).toEqual(['1', '12', '123']);
});

test('a free factor may not reach the one that costs a card', () => {
  const { allows } = at().contenders.find(({ id }) => id === 'control-2');
  expect([allows([1, 0]), allows([1, 1])]).toEqual([false, true]);
});

test.each([
  [{ players: 2 }, [6]],
  [{}, [6, 6, 6]],
  [{ fun: true }, [6, 15]],
  [{ players: 8 }, [18]],
])('at the table %j, the pools have %j characters', (table, sizes) => {
  const pools = at(table).contenders.map(({ pool }) => pool);
  const sizeOf = (pool) => pools.filter((other) => other === pool).length;
  expect([...new Set(pools)].map(sizeOf)).toEqual(sizes);
});

test('Hand-off with no move does not speak of one', () => {
  const values = abilityValues(ORIGINAL.track, { self: 0 });
  expect(inEnglish({ key: 'abilities.core-4b.text', values })).toMatch(/another player\.$/);
});

test("the balanced edition differs from the original in its characters' numbers alone", () => {
  const shapeOf = (edition) => JSON.stringify(edition.characters).replace(/:(\[.*?\]|-?\d+)/g, '');
  expect(editions.read(BALANCED)).toEqual(BALANCED);
  expect(Object.keys(changesBetween(ORIGINAL, BALANCED))).toEqual(['characters', 'name']);
  expect(shapeOf(BALANCED)).toBe(shapeOf(ORIGINAL));
});
