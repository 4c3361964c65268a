import { describe, expect, test } from 'vitest';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { GAMES } from '../../src/games/list.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { ambush } from '../support/ambush.ts';
import { checkConformance, everySetup } from '../support/conformance.ts';

const SEEDS = ['a', 'b', 'c', 'd'];

/** The original up to square 40. */
function shortEdition() {
  const cut = (squares) => Object.fromEntries(Object.entries(squares).filter(([at]) => at < 40));
  const { width, marks, shifts } = ORIGINAL.track;
  return { ...ORIGINAL, track: { length: 40, width, marks: cut(marks), shifts: cut(shifts) } };
}

// Team Race has 44 set-ups, long games and up to 13 viewers at each step. It plays once at each
// table size, with every option value among them, and on a short track at the larger tables.
const TEAM_RACE_SETUPS = [
  [2, { teams: 2, characters: 'draft', fun: false }],
  [3, { teams: 3, characters: 'random', fun: false }],
  [4, { teams: 2, characters: 'random', fun: true }],
  [6, { teams: 2, characters: 'random', fun: false }],
  [8, { teams: 4, characters: 'draft', fun: true }],
  [9, { teams: 3, characters: 'draft', fun: false }],
  [12, { teams: 4, characters: 'random', fun: true }],
].map(([players, options]) => ({
  players,
  options,
  rules: teamRace.rules,
  edition: players > 3 ? shortEdition() : ORIGINAL,
}));

describe.each([...GAMES.map((box) => box.game), ambush])('$id', (game) => {
  const isTrimmed = game === teamRace;
  const setups = isTrimmed ? TEAM_RACE_SETUPS : everySetup(game);

  test.each(setups)('keeps the contract with $players players and $options', (setup) => {
    for (const seed of isTrimmed ? [`seats ${setup.players}`] : SEEDS)
      expect(checkConformance(game, setup, seed).length).toBeGreaterThan(10);
  });
});

test("Team Race's set-ups have every table size and option value", () => {
  const valuesIn = (setups) =>
    new Set(
      setups.flatMap(({ players, options }) => [players, ...Object.entries(options).map(String)]),
    );
  expect(valuesIn(TEAM_RACE_SETUPS)).toEqual(valuesIn(everySetup(teamRace)));
});

describe('the suite catches', () => {
  const FAULTS = [
    ['a shallow clone', cantStop, { clone: (state) => ({ ...state }) }, 'a clone shares nothing'],
    [
      'a view that is the state',
      cantStop,
      { view: (state) => state, sample: (view) => view },
      'a view shares nothing',
    ],
    ['a secret in an event', ambush, { seen: (event) => event }, 'choice stays secret'],
    [
      'a secret in the view',
      ambush,
      { view: (state, viewer) => ({ ...ambush.view(state, viewer), aims: [...state.aims] }) },
      'choice stays secret',
    ],
    [
      'a question that only the holder of a card is asked',
      ambush,
      {
        next(state) {
          const holder = state.chain.find((seat) => state.cards[seat - 1] === 'shield');
          return holder ? { type: 'decide', seats: [holder] } : ambush.next(state);
        },
      },
      'a sampled world looks the same',
    ],
    [
      'simultaneous moves whose order matters',
      ambush,
      {
        act(state, seat, move, events) {
          state.last = seat;
          ambush.act(state, seat, move, events);
        },
      },
      'simultaneous moves commute',
    ],
  ];

  test.each(FAULTS)('%s', (_name, game, fault, rule) => {
    const setup = everySetup(game)[0];
    const play = () =>
      SEEDS.forEach((seed) => checkConformance({ ...game, ...fault }, setup, seed));
    expect(play).toThrow(rule);
  });
});
