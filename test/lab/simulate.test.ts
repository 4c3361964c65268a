import { expect, test } from 'vitest';
import { readSetup } from '../../src/engine/setup.ts';
import { teamRaceBox } from '../../src/games/team-race/box.ts';
import { seating, simulateGame } from '../../src/lab/simulate.ts';
import { ambush, teamAmbushBox } from '../support/ambush.ts';

const rotation = (game, setup) => [0, 1, 2, 3].map((index) => seating(game, setup, index).join(''));

test('every bot sits in every seat', () => {
  expect(rotation(ambush, { players: 3 })).toEqual(['012', '120', '201', '012']);
});

test('in a team game whole teams move round', () => {
  const ofSix = (teams) => rotation(teamAmbushBox.game, { players: 6, options: { teams } });
  expect(ofSix(2)).toEqual(['012345', '103254', '012345', '103254']);
  expect(ofSix(3)).toEqual(['012345', '120453', '201534', '012345']);
});

test('team-mates win together', async () => {
  const { game, bots } = teamAmbushBox;
  const setup = { players: 6, options: { teams: 3 }, rules: 1 };
  for (let index = 0; index < 6; index++) {
    const { wins } = await simulateGame(
      { game, setup, bots: Array(6).fill(bots.random), seed: 's' },
      index,
    );
    expect(wins.slice(0, 3).toSorted()).toEqual([0, 0, 1]);
    expect(wins.slice(3)).toEqual(wins.slice(0, 3));
  }
});

test('with a swap, each team gets each deal of characters in turn', async () => {
  const { game, bots } = teamRaceBox;
  const setup = readSetup(game, { players: 3, options: { teams: 3 } });
  const castsOf = async (swap) => {
    const simulation = { game, setup, bots: Array(3).fill(bots.random), seed: 's', swap };
    const casts = [];
    for (let index = 0; index < 4; index++) {
      const entries = [];
      await simulateGame(simulation, index, entries);
      casts.push(entries.slice(0, 3).join());
    }
    return casts;
  };
  const [first, second] = await castsOf(false);
  expect(second).not.toBe(first);
  expect(await castsOf(true)).toEqual([first, first, first, second]);
});
