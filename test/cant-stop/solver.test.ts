import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { rollCasesFor } from '../../src/games/cant-stop/bots/solver/roll-cases.ts';
import { TurnSolver } from '../../src/games/cant-stop/bots/solver/turn-solver.ts';
import { worthsAfter } from '../../src/games/cant-stop/bots/value/chances.ts';
import { loadNet } from '../../src/games/cant-stop/bots/value/nets.ts';
import { COLUMNS, heightOf } from '../../src/games/cant-stop/columns.ts';
import { ROLLS } from '../../src/games/cant-stop/dice.ts';
import { ROLL } from '../../src/games/cant-stop/moves.ts';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { everySetup } from '../support/conformance.ts';
import { position } from './position.ts';

const COUNTED_ROLLS = new Map();
for (const dice of ROLLS) {
  const count = COUNTED_ROLLS.get(dice.join())?.count ?? 0;
  COUNTED_ROLLS.set(dice.join(), { dice, count: count + 1 });
}

/** Expectimax by the rules themselves, over every roll, with a whole run of the net at each stop. */
function bruteForce(net, start) {
  const { seat, turn } = start;
  const worthBetweenTurns = (state) => worthsAfter(net, state, seat)[seat - 1];
  const bust = worthBetweenTurns(start);
  const known = new Map();

  const after = (state, change) => {
    const next = cantStop.clone(state);
    change(next);
    return worthOf(next);
  };
  const worthOfMove = (state, move) => after(state, (next) => cantStop.act(next, seat, move, []));
  const best = (state) =>
    Math.max(...cantStop.legal(state, seat).map((move) => worthOfMove(state, move)));

  function worthOf(state) {
    if (state.phase === 'over') return 1;
    if (state.turn !== turn) return Math.max(bust, worthBetweenTurns(state));
    if (state.phase === 'take') return best(state);
    if (state.phase === 'press') {
      const key = state.runners.join();
      return known.get(key) ?? known.set(key, best(state)).get(key);
    }
    let mean = 0;
    for (const { dice, count } of COUNTED_ROLLS.values()) {
      mean += (count / ROLLS.length) * after(state, (next) => cantStop.resolve(next, dice, []));
    }
    return mean;
  }
  return (move) => worthOfMove(start, move);
}

/** Everyone is one claim or two from winning, and near the top of the columns that are left. */
function latePosition(setup, random) {
  const state = cantStop.setup(setup);
  const open = [...COLUMNS];
  state.banked.forEach((cones, index) => {
    for (let claims = 1 + random(2); claims < setup.options.columnsToWin; claims++) {
      const [column] = open.splice(random(open.length), 1);
      state.owners[column] = index + 1;
      cones[column] = heightOf({}, column);
    }
  });
  const most = open.length > 7 ? 2 : 3;
  for (const column of open) {
    for (const cones of state.banked) cones[column] = heightOf({}, column) - 1 - random(most);
  }
  state.seat = 1 + random(setup.players);
  return state;
}

describe('against brute force on a late position', () => {
  test.each(everySetup(cantStop).map((setup) => [JSON.stringify(setup), setup]))(
    '%s',
    async (name, setup) => {
      const random = seededRandom(name);
      const net = await loadNet(setup.players, setup.options);
      const solver = new TurnSolver(net);
      const state = latePosition(setup, random);
      // The whole turn is slow by brute force, so only the usual game has it.
      const isUsual = setup.players === 2 && setup.options.columnsToWin === 3;
      let checked = 0;

      for (let tries = 0; checked < 3 && tries < 200; tries++) {
        const turn = cantStop.clone(state);
        while (turn.turn === state.turn) {
          if (turn.phase === 'rolling') {
            cantStop.resolve(turn, ROLLS[random(ROLLS.length)], []);
            continue;
          }
          const legal = cantStop.legal(turn, turn.seat);
          if (turn.phase !== 'start' || (isUsual && checked === 0)) {
            const expected = legal.map(bruteForce(net, turn));
            expect(solver.worthOfEach(turn, legal)).toEqual(
              expected.map((worth) => expect.closeTo(worth, 9)),
            );
            checked++;
          }
          cantStop.act(turn, turn.seat, legal[0], []);
        }
      }
      expect(checked).toBeGreaterThanOrEqual(3);
    },
  );
});

test.each([
  [[6, 7, 8], 1192],
  [[4, 6, 8], 1181],
  [[2, 3, 12], 568],
])('the cases for runners on %j have an offer in %i of the rolls', (runners, rolls) => {
  const { cases } = rollCasesFor(runners);
  const safe = cases.filter(({ offers }) => offers.length > 0);
  expect(safe.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(rolls / 1296, 12);
  expect(cases.length).toBeLessThanOrEqual(27);
});

test('every set of three columns is solved as brute force has it', async () => {
  const net = await loadNet(2, { columnsToWin: 3 });
  const solver = new TurnSolver(net);
  const sets = COLUMNS.flatMap((a) =>
    COLUMNS.filter((b) => b > a).flatMap((b) => COLUMNS.filter((c) => c > b).map((c) => [a, b, c])),
  );
  expect(sets).toHaveLength(165);
  for (const columns of sets) {
    const runners = Object.fromEntries(columns.map((column) => [column, heightOf({}, column) - 2]));
    const { state } = position({ runners, rival: { 7: 12, 2: 2, 10: 6 } });
    expect(solver.worthOfEach(state, [ROLL])[0]).toBeCloseTo(bruteForce(net, state)(ROLL), 9);
  }
});

test.each(['jump', 'forced'])(
  '%s is solved where rivals’ cones lie just ahead',
  async (variant) => {
    const net = await loadNet(2, { columnsToWin: 3 });
    const start = { runners: { 5: 6, 7: 10, 8: 8 }, rival: { 5: 7, 7: 11, 8: 10 } };
    const { state } = position({ ...start, variant });
    const [worth] = new TurnSolver(net).worthOfEach(state, [ROLL]);
    expect(worth).toBeCloseTo(bruteForce(net, state)(ROLL), 9);
    expect(worth).not.toBeCloseTo(bruteForce(net, position(start).state)(ROLL), 3);
  },
);

test('an answer does not depend on what was asked before', async () => {
  const net = await loadNet(2, { columnsToWin: 3 });
  const asked = position().roll(3, 3, 4, 4).take(7, 7).roll(3, 4, 3, 4).take(7, 7).state;
  const used = new TurnSolver(net);
  used.worthOfEach(position({ rival: { 7: 5 } }).state, [ROLL]);
  used.worthOfEach(position().state, [ROLL]);
  expect(used.worthOfEach(asked, [ROLL])).toEqual(new TurnSolver(net).worthOfEach(asked, [ROLL]));
});

test('one solver follows each edition, on the lowest columns and the tallest', async () => {
  const net = await loadNet(2, { columnsToWin: 3 });
  const solver = new TurnSolver(net);
  for (const [height, runners] of [
    [1, { 2: 1, 7: 1 }],
    [20, { 6: 17, 7: 18, 12: 19 }],
    [19, { 6: 17, 7: 18, 12: 19 }],
  ]) {
    const heights = Object.fromEntries(COLUMNS.map((column) => [column, height]));
    const { state } = position({ runners, edition: { format: 1, heights } });
    expect(solver.worthOfEach(state, [ROLL])[0]).toBeCloseTo(bruteForce(net, state)(ROLL), 9);
  }
});
