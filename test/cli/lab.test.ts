import { existsSync, linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareOutputs } from '../../src/cli/lab/outputs.ts';
import { expectRefusal, launch, parlour } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

test('gives the same JSON on any number of threads', async () => {
  const flags = ['--games', '56', '--seed', '5', '--bots', 'random', '--players', '2', '--json'];
  const [one, two] = await Promise.all(
    ['1', '2'].map(async (threads) => {
      const { stdout } = await parlour(['lab', 'team-race', ...flags, '--threads', threads]);
      return { ...JSON.parse(stdout), seconds: 0 };
    }),
  );
  expect(two).toEqual(one);
  expect(one.games).toBe(56);
  expect(one.characters.reduce((sum, { games }) => sum + games, 0)).toBe(2 * 56);
  expect(one.characters[0]).toMatchObject({
    id: 'core-1',
    name: 'Grip',
    winRate: expect.any(Number),
    interval: [expect.any(Number), expect.any(Number)],
  });
});

test('gives up early on an edition that stalls, and writes what it found', async () => {
  const folder = scratchFolder();
  const [out, csv] = ['lab.html', 'lab.csv'].map((name) => join(folder, name));
  const wall = '{8: -7, 9: -8, 10: -9, 11: -10, 12: -11, 13: -12}';
  const cores = [1, 2, 3, 4, 5, 6].map((number) => `core-${number}: {abilities: []}`);
  const edition = `{actions: 0, track: {length: 20, shifts: ${wall}}, characters: {${cores}}}`;
  const { status, stdout } = await parlour(
    ['lab', 'team-race', '--games', '1000000', '--seed', '1', '--bots', 'random', '--players', '2']
      .concat(['--edition', '-', '--threads', '1', '--lang', 'NB'])
      .concat(['--out', out, '--csv', csv, '--records', folder]),
    edition,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/stoppet etter 50 av 1\s000\s000 partier/);
  expect(stdout).toContain(`Rapporten ligger i ${out}`);
  expect(readFileSync(out, 'utf8')).toContain('<html lang="nb">');
  expect(readFileSync(csv, 'utf8')).toContain('game,stalls,Partier som står fast,');
  expect(existsSync(join(folder, 'team-race-1-stalls.json'))).toBe(true);
});

test('Ctrl-C gives the report so far', async () => {
  // This bot says when it is first asked, so a game is under way by then.
  const bot = join(scratchFolder(), 'bot.cjs');
  writeFileSync(
    bot,
    `const lines = require('node:readline').createInterface({ input: process.stdin });
     lines.once('line', () => console.error('playing'));
     lines.on('line', (line) => console.log(JSON.parse(line).legal.at(-1)));`,
  );
  const bots = `exec:"${process.execPath}" "${bot}",easy`;
  const flags = ['--games', '1000000', '--bots', bots, '--threads', '1', '--json'];
  const running = launch(['lab', 'cant-stop', ...flags]);
  await expect.poll(() => running.output.stderr, { timeout: 50_000 }).toContain('playing');

  const { status, stdout } = await running.stop('SIGINT');
  const result = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(result).toMatchObject({ stopped: 'interrupted', planned: 1_000_000 });
  expect(result.games).toBeGreaterThan(0);
  expect(result.order[0].games).toBe(result.games);
});

test('writes no report over the edition under another name, nor over the records', () => {
  const folder = scratchFolder();
  const [edition, out, records] = ['mine.yaml', 'link', 'new'].map((name) => join(folder, name));
  writeFileSync(edition, 'name: Mine');
  linkSync(edition, out);
  expect(() => prepareOutputs('cant-stop', { edition, out })).toThrow('are the same file');
  expect(() => prepareOutputs('cant-stop', { records, out: records })).toThrow('Cannot write');
});

test.each([
  [['--out', 'no/such/folder/lab.html'], /Cannot write no.such.folder.lab.html: there is no such/],
  [['--out', 'twice', '--csv', './twice'], /--out and --csv are the same file/],
])('refuses %j before it plays', async (flags, message) => {
  expectRefusal(await parlour(['lab', 'cant-stop', '--games', '100000000', ...flags]), message);
});
