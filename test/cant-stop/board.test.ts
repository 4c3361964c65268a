import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { lastBust, statistics } from '../../src/games/cant-stop/board/history.ts';
import { outlookOf, pairingsIn } from '../../src/games/cant-stop/board/outlook.ts';
import { stage } from '../../src/games/cant-stop/board/staging.ts';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { checkConformance, everySetup } from '../support/conformance.ts';
import { position } from './position.ts';

/** Each pairing as its two halves, and the hotkeys of its options. */
const cards = (view) =>
  pairingsIn(view).map(({ halves, options }) => [
    ...halves.map(
      ({ dice, column, to, obstacle }) => `${dice.join('+')}=${column} ${to ?? obstacle}`,
    ),
    options.map(({ number }) => number),
  ]);

describe('the pairings', () => {
  test('show where each sum lands, and split for the last climber', () => {
    expect(
      cards(
        position({ runners: { 3: 1, 6: 4 } })
          .roll(2, 4, 5, 5)
          .view(),
      ),
    ).toEqual([
      ['2+4=6 5', '5+5=10 1', [1]],
      ['2+5=7 1', '4+5=9 1', [2, 3]],
    ]);
  });

  test('say why a sum is dead', () => {
    const start = { runners: { 3: 5, 4: 1, 8: 1 }, claimed: { 7: 2 } };
    expect(cards(position(start).roll(1, 2, 3, 6).view())).toEqual([
      ['1+2=3 atTop', '3+6=9 noClimber', []],
      ['1+3=4 2', '2+6=8 2', [1]],
      ['2+3=5 noClimber', '1+6=7 claimed', []],
    ]);
  });

  test('show the step that a double loses at the top', () => {
    expect(
      cards(
        position({ banked: { 12: 2 } })
          .roll(6, 6, 6, 6)
          .view(),
      ),
    ).toEqual([['6+6=12 3', '6+6=12 atTop', [1]]]);
  });

  test('know the odds after each choice', () => {
    const [{ options }] = pairingsIn(
      position({ runners: { 7: 1 } })
        .roll(3, 3, 4, 4)
        .view(),
    );
    expect(options[0].after.bustingRolls).toBe(1296 - 1192);
  });
});

test('the outlook says what stopping banks, and whether it wins', () => {
  const start = {
    claimed: { 3: 1, 4: 1 },
    banked: { 7: 3 },
    runners: { 2: 3, 7: 5 },
    rival: { 7: 5 },
  };
  expect(outlookOf(position(start).state)).toMatchObject({
    canWin: true,
    gains: [
      { column: 2, spaces: 3, claims: true },
      { column: 7, spaces: 2, claims: false },
    ],
  });
  expect(outlookOf(position({ ...start, variant: 'forced' }).state)).toMatchObject({
    canWin: false,
    blocked: [7],
  });
});

test('staging the events puts the pieces where the rules do', () => {
  const pieces = ({ banked, runners, claimed, dice }) => ({ banked, runners, claimed, dice });
  for (const setup of everySetup(cantStop).filter(({ players }) => players === 2)) {
    const match = Match.start(cantStop, setup);
    for (const entry of checkConformance(cantStop, setup, 'staging')) {
      const before = match.view(null);
      expect(pieces(match.play(entry).reduce(stage, before))).toEqual(pieces(match.view(null)));
    }
  }
});

test("a bust's dice are remembered until that player rolls again", () => {
  const { match, events } = position({ runners: { 6: 1, 7: 1, 8: 1 } }).roll(1, 1, 2, 2);
  const play = (...entries) => events.push(...entries.flatMap((entry) => match.play(entry)));

  play('2: roll', 'dice 3 3 4 4', '2: take 7 7', '2: stop');
  expect([lastBust(events, 1), lastBust(events, 2)]).toEqual([[1, 1, 2, 2], undefined]);
  expect(statistics(events, 1)).toEqual({ claims: 0, turns: 1, busts: 1, bestTurn: 0 });
  expect(statistics(events, 2)).toEqual({ claims: 0, turns: 1, busts: 0, bestTurn: 2 });
  play('1: roll', 'dice 3 3 4 4');
  expect(lastBust(events, 1)).toBeUndefined();
});
