import { expect, test } from 'vitest';
import { expectRefusal, parlour } from '../support/cli.ts';
import { playedRecord } from '../support/played.ts';

const analyse = (record, ...flags) => parlour(['analyse', '-', ...flags], JSON.stringify(record));

// Red climbs all of column 2, and rolls on with every climber out, on the worst columns there are.
const RASH = {
  format: 1,
  game: 'cant-stop',
  players: 2,
  names: ['Red\u001b[2J', '{{safe}} $t(roll)'],
  moves: [
    ...['1: roll', 'dice 1 1 1 1', '1: take 2 2', '1: roll', 'dice 1 1 6 6', '1: take 2 12'],
    ...['1: roll', 'dice 1 2 6 6', '1: take 3 12', '1: roll', 'dice 3 3 4 4'],
  ],
  hints: [3],
};

test('--json has a verdict on every decision of a whole game, and sums that agree', async () => {
  const record = await playedRecord('cant-stop', 2);
  const { stdout, stderr, status } = await analyse(record, '--json');
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  const { decisions, sides, chances } = JSON.parse(stdout);

  expect(decisions.map(({ index, seat, played }) => [index, `${seat}: ${played}`])).toEqual(
    [...record.moves.entries()].filter(([, entry]) => entry.includes(':')),
  );
  for (const { index, seat, played, best, loss } of decisions) {
    if (played === best) expect(loss).toBe(0);
    // Where the turn goes on, the graph drops by what was given up.
    if (played.startsWith('take')) {
      expect(chances[index][seat - 1] - chances[index + 1][seat - 1]).toBeCloseTo(loss, 2);
    }
  }
  expect(sides.map(({ end }) => end).sort()).toEqual([0, 1]);
  for (const { start, skill, luck, end } of sides) expect(start + skill + luck).toBeCloseTo(end);
});

test('the text leads with the costliest decision, and names stay text', async () => {
  const { stdout } = await analyse(RASH);
  expect(stdout).toMatch(
    /The costliest decisions\n {2}Entry 10, Red \[2J: Roll gave up [\d.]+ points\.\n/,
  );
  expect(stdout).toContain('Better: Stop: it claims column 2, which 64% of rolls would lose.');
  expect(stdout).toContain('{{safe}} $t(roll): nothing was at stake');
  expect(stdout).toContain('Decisions made after a hint: 1');
});

test('a record with no moves has an empty review', async () => {
  const { stdout } = await analyse({ ...RASH, moves: [], hints: [] }, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ decisions: [], chances: [expect.any(Array)] });
});

test.each([
  ['an illegal move', ['1: stop'], /^parlour: standard input: .*stop/],
  [
    'a game past the limit',
    ['1: roll', 'dice 1 1 1 1', '1: take 2 2', '1: roll', 'dice 1 1 1 1', '1: take 2'].concat(
      ['1: stop'],
      Array(2501).fill(['2: roll', 'dice 1 1 1 1', '1: roll', 'dice 1 1 1 1']).flat(),
    ),
    'at most 10000 entries, and "moves" has 10011',
  ],
])('%s is refused', async (_name, moves, message) => {
  expectRefusal(await analyse({ ...RASH, moves, hints: [] }), message);
});
