import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { COLUMNS, heightOf } from '../../src/games/cant-stop/columns.ts';
import { ROLLS } from '../../src/games/cant-stop/dice.ts';
import { bustingRolls } from '../../src/games/cant-stop/odds.ts';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { position } from './position.ts';

test('the columns are 3 to 13 spaces high', () => {
  expect(COLUMNS.map((column) => heightOf({}, column))).toEqual([
    3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3,
  ]);
});

test('the worked game ends as described', () => {
  const record = JSON.parse(readFileSync('test/fixtures/worked-game.json', 'utf8'));
  const match = Match.start(cantStop, {
    ...record,
    options: { columnsToWin: 3, variant: 'standard' },
  });
  for (const entry of record.moves) match.play(entry);

  expect(match.asked()).toEqual([1]);
  expect(match.legal(1)).toEqual(['roll']);
  expect(match.view(null).runners).toEqual({});
  expect(match.view(null).banked).toEqual([
    { 6: 4, 7: 1, 8: 2, 9: 2, 10: 4 },
    { 6: 1, 7: 3, 8: 3 },
  ]);
});

describe('the odds', () => {
  test.each([
    [[7], 834],
    [[2], 171],
    [[6, 7, 8], 1192],
    [[4, 6, 8], 1181],
    [[2, 3, 12], 568],
  ])('%j is hit by %i of 1,296 rolls', (open, hits) => {
    const closed = COLUMNS.filter((column) => !open.includes(column));
    const claimed = Object.fromEntries(closed.map((column) => [column, 2]));
    expect(ROLLS.length - bustingRolls(position({ claimed }).state)).toBe(hits);
  });

  test('three runners leave just their own columns', () => {
    expect(bustingRolls(position({ runners: { 6: 1, 7: 1, 8: 1 } }).state)).toBe(1296 - 1192);
  });

  test('a runner on top saves no roll', () => {
    expect(bustingRolls(position({ runners: { 2: 3, 7: 1, 12: 3 } }).state)).toBe(1296 - 834);
  });

  test('every face is equally likely', () => {
    const faces = [1, 2, 3, 4, 5, 6].map((face) => ROLLS.flat().filter((die) => die === face));
    expect(faces.map(({ length }) => length)).toEqual(Array(6).fill(864));
  });
});

describe('pairing', () => {
  test('both sums must be played if both can be', () => {
    const legal = position({ runners: { 3: 1, 6: 1 } })
      .roll(2, 4, 5, 5)
      .legal();
    expect(legal).toEqual(['take 6 10', 'take 7', 'take 9']);
  });

  test('the last runner picks one of two new columns', () => {
    const legal = position({ runners: { 5: 1, 9: 1 } })
      .roll(1, 2, 1, 3)
      .legal();
    expect(legal).toEqual(['take 2 5', 'take 3', 'take 4']);
  });

  test('a double climbs twice with one runner, even the last', () => {
    const after = position({ runners: { 5: 1, 9: 1 } })
      .roll(4, 4, 4, 4)
      .take(8, 8);
    expect(after.view().runners).toEqual({ 5: 1, 8: 2, 9: 1 });
  });

  test('a double on the last space climbs once', () => {
    expect(
      position({ banked: { 12: 2 } })
        .roll(6, 6, 6, 6)
        .legal(),
    ).toEqual(['take 12']);
  });

  test('a new runner starts above its own cone, and may share a space', () => {
    const after = position({ banked: { 6: 4 }, rival: { 6: 5, 8: 3 } })
      .roll(3, 3, 4, 4)
      .take(6, 8);
    expect(after.view().runners).toEqual({ 6: 5, 8: 1 });
  });

  test('a claimed column is closed to its owner too', () => {
    const legal = position({ banked: { 2: 3 }, claimed: { 2: 1 } })
      .roll(1, 1, 1, 3)
      .legal();
    expect(legal).toEqual(['take 4']);
  });

  test('the takes are those that stepping through each pairing finds', () => {
    const column = fc.constantFrom(...COLUMNS);
    const columns = fc.uniqueArray(fc.tuple(column, fc.nat(2)), {
      selector: ([at]) => at,
      maxLength: 8,
    });
    const property = fc.property(
      columns,
      fc.nat(3),
      fc.constantFrom(...ROLLS),
      (used, out, dice) => {
        const runners = Object.fromEntries(
          used.slice(0, out).map(([at, gap]) => [at, heightOf({}, at) - gap]),
        );
        const rest = used.slice(out);
        const claimed = Object.fromEntries(rest.filter(([, gap]) => !gap).map(([at]) => [at, 2]));
        const banked = Object.fromEntries(
          rest.filter(([, gap]) => gap).map(([at, gap]) => [at, heightOf({}, at) - gap]),
        );
        const start = { runners, claimed, banked };
        expect(
          position(start)
            .roll(...dice)
            .legal()
            .sort(),
        ).toEqual(takesByHand(start, dice));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

/** Moves the pieces as a person would: for each ordered pairing, each sum in turn if it can be. */
function takesByHand({ runners, claimed, banked }, [a, b, c, d]) {
  const total = a + b + c + d;
  const takes = [a + b, a + c, a + d, b + c, b + d, c + d].map((first) => {
    const placed = { ...runners };
    const steps = [first, total - first].filter((column) => {
      const space = placed[column] ?? banked[column] ?? 0;
      const hasRunner = column in placed || Object.keys(placed).length < 3;
      if (claimed[column] || !hasRunner || space === heightOf({}, column)) return false;
      placed[column] = space + 1;
      return true;
    });
    return steps.sort((x, y) => x - y).join(' ');
  });
  return [...new Set(takes)]
    .filter(Boolean)
    .map((steps) => `take ${steps}`)
    .sort();
}

describe('busting', () => {
  test('can happen with every runner free', () => {
    expect(
      position({ claimed: { 9: 2, 10: 2, 11: 1 } })
        .roll(4, 6, 5, 5)
        .busted(),
    ).toBe(true);
  });

  test('loses the runners, keeps the cones and the dice, and passes the turn', () => {
    const after = position({ banked: { 6: 2 }, runners: { 6: 5, 7: 1, 8: 1 } }).roll(1, 1, 2, 2);
    expect(after.events.at(-1)).toEqual({ type: 'bust', seat: 1, spaces: 5 });
    expect(after.view().banked).toEqual([{ 6: 2 }, {}]);
    expect(after.view().runners).toEqual({});
    expect(after.view().dice).toEqual([1, 1, 2, 2]);
    expect(after.match.legal(2)).toEqual(['roll']);
  });

  test('loses a runner on the top space, even when its column is rolled', () => {
    const after = position({ runners: { 2: 3 } }).roll(1, 1, 1, 1);
    expect(after.busted()).toBe(true);
    expect(after.view().claimed).toEqual({});
  });
});

describe('stopping', () => {
  test('can only follow a take', () => {
    const game = position();
    expect(game.legal()).toEqual(['roll']);
    expect(game.roll(1, 1, 1, 1).legal()).toEqual(['take 2 2']);
    expect(game.take(2, 2).legal()).toEqual(['roll', 'stop']);
  });

  test('moves the cones up to the runners', () => {
    const after = position({ banked: { 4: 1, 6: 2 }, runners: { 6: 5, 7: 1 } }).stop();
    expect(after.view().banked[0]).toEqual({ 4: 1, 6: 5, 7: 1 });
    expect(after.match.asked()).toEqual([2]);
  });

  test('on top claims the column and clears the other cones', () => {
    const view = position({ runners: { 2: 3 }, rival: { 2: 2, 7: 1 } })
      .stop()
      .view();
    expect(view.claimed).toEqual({ 2: 1 });
    expect(view.banked).toEqual([{ 2: 3 }, { 7: 1 }]);
  });

  test('wins with more columns than are needed', () => {
    const after = position({ claimed: { 3: 1, 4: 1 }, runners: { 2: 3, 12: 3 } }).stop();
    expect(after.match.next()).toEqual({ type: 'over', winners: [1] });
    expect(() => after.roll(1, 1, 1, 1)).toThrow('The game is already over.');
  });

  test.each([
    [3, 'over'],
    [4, 'decide'],
    [5, 'decide'],
  ])('with three columns of %i leads to "%s"', (columnsToWin, next) => {
    const start = { columnsToWin, claimed: { 3: 1, 4: 1, 5: 2 }, runners: { 2: 3 } };
    expect(position(start).stop().match.next().type).toBe(next);
  });
});

test.each([
  [3, [1, 2, 3, 4]],
  [4, [1, 2, 3]],
  [5, [1, 2]],
])('%i columns are for %j players', (columnsToWin, counts) => {
  expect(cantStop.playerCounts({ columnsToWin, variant: 'standard' })).toEqual(counts);
});

describe('jump', () => {
  const variant = 'jump';

  test('a new runner leaps a cone too', () => {
    const after = position({ variant, rival: { 6: 1, 8: 2 } })
      .roll(3, 3, 4, 4)
      .take(6, 8);
    expect(after.view().runners).toEqual({ 6: 2, 8: 1 });
  });

  test('each step of a double leaps', () => {
    const after = position({ variant, rival: { 8: 2 } })
      .roll(4, 4, 4, 4)
      .take(8, 8);
    expect(after.view().runners).toEqual({ 8: 3 });
  });

  test('one step leaps several cones in a row', () => {
    const game = position({ variant, rival: { 6: 1 } });
    game.state.banked.push(game.state.banked[1].with(6, 2));
    expect(game.roll(3, 3, 4, 4).take(6, 8).view().runners).toEqual({ 6: 3, 8: 1 });
  });

  test('a leap to the top loses the second step', () => {
    const legal = position({ variant, banked: { 2: 1 }, rival: { 2: 2 } })
      .roll(1, 1, 1, 1)
      .legal();
    expect(legal).toEqual(['take 2']);
  });
});

describe('forced', () => {
  const variant = 'forced';

  test("forbids stopping on another player's cone, even to win", () => {
    const start = { variant, claimed: { 3: 1, 4: 1 }, runners: { 2: 3, 7: 2 }, rival: { 7: 2 } };
    expect(position(start).legal()).toEqual(['roll']);
    expect(position(start).roll(1, 1, 6, 6).take(7, 7).legal()).toEqual(['roll', 'stop']);
  });

  test('does not mind cones in a column with no runner', () => {
    const start = { variant, banked: { 5: 2 }, rival: { 5: 2 }, runners: { 7: 1 } };
    expect(position(start).legal()).toEqual(['roll', 'stop']);
  });
});
