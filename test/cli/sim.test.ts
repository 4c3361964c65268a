import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import { expectRefusal, launch, parlour } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const sim = (bots, ...args) =>
  parlour(['sim', 'cant-stop', '--bots', bots, '--games', '6', ...args]);

async function simJson(...args) {
  const { status, stdout, stderr } = await sim(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { ...JSON.parse(stdout), seconds: 0 };
}

/** An `exec:` bot that runs this script, after noting its process id. */
function scriptBot(script) {
  const folder = scratchFolder();
  const [file, ids] = [join(folder, 'bot.cjs'), join(folder, 'ids')];
  const noteId = `require('fs').appendFileSync(${JSON.stringify(ids)}, process.pid + ' ');`;
  writeFileSync(file, noteId + script);
  const processIds = () => (existsSync(ids) ? readFileSync(ids, 'utf8').trim().split(' ') : []);
  return { name: `exec:node "${file}"`, processIds };
}

const answering = (answer) =>
  `require('readline').createInterface(process.stdin).on('line', (line) => {
    const question = JSON.parse(line);
    console.log(${answer});
  });`;

test('the same seed gives the same result on any number of threads', async () => {
  const run = (seed, threads) =>
    simJson('random,glenn-aloi,random', '--games', '300', '--seed', seed, '--threads', threads);
  const result = await run('7', '1');
  expect(await run('7', '3')).toEqual(result);
  expect((await run('8', '1')).moves).not.toBe(result.moves);

  expect(result.bots.map(({ name }) => name)).toEqual(['random', 'glenn-aloi', 'random']);
  expect(result.bots.reduce((sum, { wins }) => sum + wins, 0)).toBe(300);
  const { wins, winRate, interval } = result.bots[1];
  expect(winRate).toBe(wins / 300);
  expect(interval[0]).toBeGreaterThan(0.9);
  expect(result.meanTurns).toBe((result.counts.bust + result.counts.stop) / 300);
});

test('a random seed is printed, and repeats the run', async () => {
  const first = await simJson('random');
  expect(await simJson('random', '--seed', first.seed)).toEqual(first);
  expect((await sim('random')).stdout).toMatch(/seed \d+/);
});

test('--records writes each game, with its options and the bots rotated', async () => {
  const folder = join(scratchFolder(), 'games');
  const options = ['--option', 'Variant=JUMP', '--option', 'columnsToWin=4'];
  const { moves } = await simJson('random,rule-of-28', '--records', folder, ...options);

  const records = readdirSync(folder).map(
    (file) => readRecord(readFileSync(join(folder, file)), findGame).record,
  );
  expect(records.map(({ names }) => names[0])).toEqual(
    Array(3).fill(['random', 'rule-of-28']).flat(),
  );
  expect(records[0].options).toEqual({ columnsToWin: 4, variant: 'jump' });
  expect(
    records.flatMap((record) => record.moves).filter((entry) => entry.includes(':')),
  ).toHaveLength(moves);
});

test.each([
  [['rule-of-29'], 'Did you mean "rule-of-28"?'],
  [['grandmaster'], 'Use random, easy, rule-of-28, glenn-aloi, normal or expert.'],
  [['random,'], 'A name is empty.'],
  [['exec:'], 'Put a command after'],
  [['random,random,random,random,random'], 'players, not 5'],
  [['random', '--games', '1.5'], 'whole number'],
  [['random', '--option', 'colums=4'], 'Unknown option "colums"'],
  [['random', '--seed', '--json'], "'--seed <seed>' needs a value"],
  [['random', '--option', 'jump'], 'KEY=VALUE'],
  [['random', '--records', 'package.json'], 'a file of that name'],
])('%j is refused', async (args, message) => {
  expectRefusal(await sim(...args), message);
});

describe('an exec: bot', () => {
  const HANG = 'setInterval(() => {}, 1000);';

  test('is started once for all its seats and games, and told its game, seat, view and moves', async () => {
    const isWhole = "question.game === 'cant-stop' && question.view.seat === question.seat";
    const bot = scriptBot(answering(`${isWhole} && question.legal.at(-1).toUpperCase() + '\\r'`));
    const { games } = await simJson(`${bot.name},${bot.name}`, '--threads', '1');
    expect(games).toBe(6);
    expect(bot.processIds()).toHaveLength(1);
  });

  test('from the docs plays a sound game', async () => {
    const [, script] = /```js\n(.*?)```/s.exec(readFileSync('docs/bots.md', 'utf8'));
    const file = join(scratchFolder(), 'bot.mjs');
    writeFileSync(file, script);
    const { bots } = await simJson(`exec:node "${file}",random`, '--games', '40', '--seed', '1');
    expect(bots[0].winRate).toBeGreaterThan(0.6);
  });

  test.each([
    ['dies', 'process.exit(3);', 'exited with status 3 without answering'],
    ['answers nonsense', answering("'banana'"), 'answered "banana". Legal: "roll"'],
    [
      'never ends its line',
      `process.stdout.write('x'.repeat(9999)); ${HANG}`,
      'over 4096 characters',
    ],
  ])('that %s is named', async (_name, script, problem) => {
    const { name } = scriptBot(script);
    const result = await sim(`random,${name}`);
    expectRefusal(result, problem);
    expect(result.stderr).toContain(name);
  });

  test('that never lets a game end is named', async () => {
    const { name } = scriptBot(answering('question.legal[0]'));
    const result = await sim(name, '--games', '1');
    expectRefusal(result, 'Game 1 had not ended after 50000 decisions');
    expect(result.stderr).toContain(name);
  });

  // A bot shares standard error with `parlour`, so these end only once the bot has ended too.
  test('that hangs is named and ended', async () => {
    const { name } = scriptBot(HANG);
    expectRefusal(await sim(name, '--bot-timeout', '1'), `${name} gave no answer in 1 s`);
  });

  test.each(['SIGINT', 'SIGHUP'])('is ended by %s', async (signal) => {
    const bot = scriptBot(HANG);
    const running = launch([
      'sim',
      'cant-stop',
      '--bots',
      bot.name,
      '--games',
      '1',
      '--bot-timeout',
      '99',
    ]);
    await expect.poll(bot.processIds, { timeout: 30_000 }).toHaveLength(1);
    expect((await running.stop(signal)).stdout).toBe('');
  });
});

test('sim counts the answers and demands of a game with secret choices', async () => {
  const flags = ['--bots', 'normal,random,random', '--games', '60', '--seed', '1', '--json'];
  const run = async (threads) => {
    const { stdout } = await parlour([
      'sim',
      'gangsters-dilemma',
      ...flags,
      '--option',
      'compact=true',
      '--threads',
      threads,
    ]);
    return { ...JSON.parse(stdout), seconds: 0 };
  };
  const result = await run('1');
  expect(await run('2')).toEqual(result);
  expect(result.bots.reduce((wins, bot) => wins + bot.wins, 0)).toBe(60);
  expect(Object.keys(result.counts)).toEqual(
    expect.arrayContaining(['talk', 'silent', 'bribe', 'bust', 'art-gin']),
  );
});

test('a team game reports the team of each bot, and its records rotate whole teams', async () => {
  const folder = scratchFolder();
  const flags = ['--games', '2', '--seed', '1', '--threads', '1', '--records', folder];
  const { stdout } = await parlour([
    'sim',
    'team-race',
    '--bots',
    'normal,random,random,random',
    ...flags,
  ]);
  expect(stdout).toMatch(/Bot +Team .*\nnormal +1 .*\nrandom +2 .*\nrandom +1 .*\nrandom +2 /);

  const records = readdirSync(folder).map((file) =>
    JSON.parse(readFileSync(join(folder, file), 'utf8')),
  );
  expect(records.map(({ names }) => names.indexOf('normal'))).toEqual([0, 1]);
  expect(records[0].edition).toEqual(findGame('team-race').game.edition);
});
