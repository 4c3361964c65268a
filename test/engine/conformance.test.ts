import { describe, expect, test } from 'vitest';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { GAMES } from '../../src/games/list.ts';
import { ambush } from '../support/ambush.ts';
import { checkConformance, everySetup } from '../support/conformance.ts';

const SEEDS = ['a', 'b', 'c', 'd'];

describe.each([...GAMES.map((box) => box.game), ambush])('$id', (game) => {
  test.each(everySetup(game))('keeps the contract with $players players and $options', (setup) => {
    for (const seed of SEEDS)
      expect(checkConformance(game, setup, seed).length).toBeGreaterThan(10);
  });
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
