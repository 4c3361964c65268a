import { expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { sizeWith } from '../../src/web/lobby/table-size.ts';
import { teamAmbushBox } from '../support/ambush.ts';

const seats = (players, people) =>
  Array.from({ length: players }, (_, at) => ({ bot: at >= people }));

test.each([
  { players: 6, people: 1, from: 2, to: 4, size: 12 },
  { players: 8, people: 1, from: 2, to: 4, size: 12 },
  { players: 4, people: 3, from: 4, to: 2, size: 4 },
  { players: 12, people: 9, from: 4, to: 2, size: undefined },
])(
  '$people of $players seats, from $from teams to $to: $size',
  ({ players, people, from, to, size }) => {
    const table = { seats: seats(players, people), options: { teams: from } };
    expect(sizeWith(teamAmbushBox.game, table, { teams: to })).toBe(size);
  },
);

test('without teams, an option never changes the size', () => {
  const table = { seats: seats(3, 1), options: { columnsToWin: 3 } };
  const size = (columnsToWin) => sizeWith(findGame('cant-stop').game, table, { columnsToWin });
  expect([size(4), size(5)]).toEqual([3, undefined]);
});
