import { expect, test } from 'vitest';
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
