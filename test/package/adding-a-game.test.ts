// Follows docs/adding-a-game.md in a copy of the source. `npm run check` checks the example's types.
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { node, playAgainst, whileServing } from '../../scripts/installs/use.js';
import { client, guest, startedTable } from '../support/client.ts';
import { checkConformance, everySetup } from '../support/conformance.ts';
import { blocksIn } from '../support/doc-blocks.ts';
import { scratchFolder } from '../support/scratch.ts';

const PAGE = 'adding-a-game.md';
const cwd = scratchFolder();
const bin = join(cwd, 'bin/parlour.js');

/** The arguments of the page's command that begins like this. */
const argumentsOf = (start) =>
  blocksIn(PAGE, 'sh')
    .flatMap((block) => block.split('\n'))
    .find((line) => line.startsWith(`${start} `))
    .split(' ')
    .slice(2);

function applyDiff(diff) {
  const [, file, hunks] = /^--- (.*?)\n(.*)$/s.exec(diff);
  let text = readFileSync(join(cwd, file), 'utf8');
  for (const hunk of hunks.split('@@\n')) {
    const before = hunk.replace(/^\+.*\n/gm, '').replace(/^ /gm, '');
    const after = hunk.replace(/^[+ ]/gm, '');
    expect(text).toContain(before);
    // Whoever is following the page has the lines already.
    if (!text.includes(after)) text = text.replace(before, after);
  }
  writeFileSync(join(cwd, file), text);
}

beforeAll(async () => {
  // The web app is too slow to build here, so the server gets the one without the new board.
  const forNode = (path) => path !== join('src', 'web') && !/[/\\]board$/.test(path);
  for (const path of ['src', 'bin', 'package.json', 'tsconfig.json', 'tsconfig.build.json']) {
    cpSync(path, join(cwd, path), { recursive: true, filter: forNode });
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');

  const [example, folder] = argumentsOf('cp -r');
  cpSync(example, join(cwd, folder), { recursive: true });
  blocksIn(PAGE, 'diff').forEach(applyDiff);

  await node(cwd, 'node_modules/@typescript/native/bin/tsc', '-p', 'tsconfig.build.json');
  symlinkSync(resolve('dist/web'), join(cwd, 'dist/web'), 'junction');
});

test('the game passes the conformance suite', async () => {
  const { brim } = await import(join(cwd, 'dist/games/brim/rules.js'));
  const setups = everySetup(brim);
  expect(setups).toHaveLength(6);
  for (const setup of setups) expect(checkConformance(brim, setup, 'a').length).toBeGreaterThan(10);
});

test('it plays in sim, and replays', async () => {
  const flags = ['--threads', '1', '--json'];
  const { bots } = JSON.parse(await node(cwd, bin, ...argumentsOf('npx parlour sim'), ...flags));
  expect(bots[0].wins).toBeGreaterThan(75);
  expect(await node(cwd, bin, ...argumentsOf('npx parlour replay'))).toMatch(/Jars: \d.*: 3\n/s);
});

test('the server hosts it, and refuses what it lacks', () =>
  whileServing({ bin, cwd }, async (url) => {
    const { id, view } = await playAgainst(url, { game: 'brim', bots: ['normal'] });
    expect(view.scores).toContain(3);
    expect((await client(url).get(`/api/tables/${id}/record`)).proof).toBeDefined();

    const table = await startedTable(url, ['Ann', 'Bo'], { game: 'brim', hints: true });
    const [first] = table.players;
    const [{ id: prompt }] = (await first.get(table.path)).prompts;
    const host = await guest(url);
    const answers = await Promise.all([
      first.send('POST', `${table.path}/hint`, { seat: 1, prompt }),
      host.send('POST', '/api/tables', { game: 'brim', players: 2, edition: 'original' }),
      host.send('POST', '/api/print', { game: 'brim' }),
    ]);
    expect(answers.map(({ status, body }) => [status, body.error])).toEqual(
      ['coach', 'editions', 'print set'].map((part) => [
        400,
        { code: 'not-in-this-game', message: `The game brim has no ${part}.` },
      ]),
    );
  }));

test.each([
  ['lab', ['lab', 'brim']],
  ['print set', ['print', 'brim', '--out', 'brim.pdf']],
])('a command that needs its %s says so', async (part, args) => {
  await expect(node(cwd, bin, ...args)).rejects.toMatchObject({
    code: 2,
    stderr: `parlour: The game brim has no ${part}.\n`,
  });
});

test('every file that the page links to exists', () => {
  const links = [...readFileSync(`docs/${PAGE}`, 'utf8').matchAll(/\]\(([^)#]+)/g)];
  expect(links.length).toBeGreaterThan(10);
  expect(links.map(([, path]) => path).filter((path) => !existsSync(join('docs', path)))).toEqual(
    [],
  );
});
