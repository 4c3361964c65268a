import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, parlour } from '../support/cli.ts';

const FILE = 'test/fixtures/worked-game.json';
const TEXT = readFileSync(FILE, 'utf8');

test('--json prints the final position and nothing else', async () => {
  const { status, stdout, stderr } = await parlour(['replay', FILE, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({
    over: false,
    winners: [],
    legal: { 1: ['roll'] },
    view: expect.objectContaining({ runners: {}, dice: [1, 1, 2, 2] }),
  });
});

test('--each prints a line after every entry, from standard input too', async () => {
  const { stdout } = await parlour(
    ['replay', '-', '--json', '--each'],
    Buffer.from(TEXT, 'utf16le'),
  );
  const legal = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).legal);
  expect(legal).toHaveLength(JSON.parse(TEXT).moves.length);
  expect(legal.slice(0, 3)).toEqual([{}, { 1: ['take 6 8', 'take 7 7'] }, { 1: ['roll', 'stop'] }]);
});

test('a finished record of format 1 names its winner', async () => {
  const { record, tables } = JSON.parse(readFileSync('test/fixtures/database-1.json', 'utf8'));
  const { stdout } = await parlour(['replay', '-', '--json'], JSON.stringify(record));
  expect(JSON.parse(stdout)).toMatchObject({ over: true, winners: tables[0].winners, legal: {} });
});

test('without --json it tells the game and draws the board', async () => {
  const named = JSON.stringify({ ...JSON.parse(TEXT), names: ['Blue {{dice}}', 'Yellow\u001b'] });
  const { stdout } = await parlour(['replay', '-'], named);
  expect(stdout).toContain('Blue {{dice}} rolls 3 3 4 4.\nBlue {{dice}} climbs column 6 (1/11).\n');
  expect(stdout).toContain('Yellow  busts and loses 6 spaces.');
  expect(stdout).toContain(
    [
      '    .    .    .    .    2    1    .    .    .    .    .',
      '    2    3    4    5    6    7    8    9   10   11   12',
    ].join('\n'),
  );
  expect(stdout).toMatch(/to roll\.\n$/);
});

test('a bad record gets the file, the place and what was legal, and no output', async () => {
  const result = await parlour(
    ['replay', '-', '--json', '--each'],
    TEXT.replace('take 9', 'take 4'),
  );
  expectRefusal(result, /standard input: Line 6, moves\[8\].*"1: take 4".*Legal: .*"1: take 9"/);
});

test.each([
  [['replay', 'missing.json'], 'missing.json: Cannot read it: there is no such file'],
  [['replay', 'test'], 'it is a folder'],
  [['replay'], "missing required argument 'file'"],
  [['replya', FILE], 'Did you mean replay?'],
])('%j is refused', async (args, message) => {
  expectRefusal(await parlour(args), message);
});

test('endless input is refused at the limit', async () => {
  expectRefusal(await parlour(['replay', '-'], Buffer.alloc(20 << 20, ' ')), 'at most 2 MiB');
});

test.each([[[]], [['serve']], [['replay']], [['sim']]])(
  '%j has help with examples',
  async (args) => {
    const { status, stdout } = await parlour([...args, '--help']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Examples:\n {2}parlour /);
  },
);

test('a game of secret choices shows the public view, and what each seat may do', async () => {
  const moves = [
    'cop 2',
    'demand art-gin',
    'demand 2gin',
    'demand 3art',
    '2: PATROL 4 1',
    '3: visit 4',
  ];
  const record = JSON.stringify({
    format: 1,
    game: 'gangsters-dilemma',
    players: 3,
    options: { compact: true },
    moves,
  });
  const { legal, view } = JSON.parse((await parlour(['replay', '-', '--json'], record)).stdout);
  expect(legal).toEqual({ 1: ['visit 1', 'visit 2', 'visit 3', 'visit 4', 'visit 5'] });
  expect(view).toMatchObject({ cop: 2, cash: [2, 2, 2, 2, 2], plans: [null, 'hidden', 'hidden'] });

  const { stdout } = await parlour(['replay', '-'], record.replace('"]', '", "1: visit 3"]'));
  expect(stdout).toContain(
    'Seat 3 is busted at the Smugglers’ den: caught alone. Seat 2 seizes 1 gin.',
  );
  expect(stdout).toContain('  1    $3  crate  closed\n');
});

test('players who share a name are numbered', async () => {
  const named = JSON.stringify({ ...JSON.parse(TEXT), names: ['random', 'random'] });
  expect((await parlour(['replay', '-'], named)).stdout).toMatch(
    /random \(1\) rolls[^]*random \(2\) busts/,
  );
});
