// `npm run try-installs` does the real installs, which are too slow for here.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { checkLab, checkPrint, checkSite, node, whileServing } from '../../scripts/installs/use.js';
import { blocksIn } from '../support/doc-blocks.ts';
import { scratchFolder } from '../support/scratch.ts';

const run = promisify(execFile);
const { dependencies, bin } = JSON.parse(readFileSync('package.json', 'utf8'));

// A version manager's folder has a dot, and a home folder may have a space.
const cwd = join(scratchFolder(), '.my project');
const root = join(cwd, 'node_modules/parlour');
const installed = { cwd, bin: join(root, bin.parlour) };

/** Others' programs rely on these. Add freely, but never take away or rename. */
const EXPORTS = {
  engine: {
    values: ['InputError', 'playOut', 'recordOf', 'seededRandom', 'setUp', 'startMatch'],
    types:
      'Decision, Game, GameRecord, GameTypes, Match, Next, PlayedGame, Player, Random, Seat, Setup, Viewer',
  },
  games: {
    values: [
      'cantStop',
      'findGame',
      'games',
      'gangstersDilemma',
      'readEdition',
      'readRecord',
      'teamRace',
    ],
    types: 'CantStop, GangstersDilemma, TeamRace',
  },
  bots: { values: ['botNames', 'findBot'], types: '' },
};

const compile = (...flags) =>
  node(cwd, resolve('node_modules/@typescript/native/bin/tsc'), ...flags).catch((error) =>
    expect.fail(error.stdout || error.message),
  );

beforeAll(async () => {
  mkdirSync(root, { recursive: true });
  // Other tests are using the build, so it must not be made again.
  const packed = await run('npm', [
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    cwd,
  ]);
  await run('tar', ['-xzf', packed.stdout.trim(), '--strip-components=1', '-C', root], { cwd });
  for (const name of Object.keys(dependencies)) {
    const link = join(cwd, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
});

test('serves the web app, and every game against experts', () =>
  whileServing(installed, checkSite));

test('writes a lab report', () => checkLab(installed));

test('prints, with its own fonts', () => checkPrint(installed, 'cant-stop', 'en'));

test('imports no package but its dependencies, even where no test goes', () => {
  const imported = readdirSync(join(root, 'dist'), { recursive: true })
    .filter((path) => /(\.c?js|\.d\.ts)$/.test(path) && !path.startsWith('web'))
    .flatMap((path) => [
      ...readFileSync(join(root, 'dist', path), 'utf8').matchAll(
        /\b(?:from |import ?\(?|require\()['"]((?:@[\w-]+\/)?\w[\w.-]*)[/'"]/g,
      ),
    ])
    .map(([, name]) => name);
  expect(imported).toContain('fastify');
  expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
});

test('exports just the promised names', async () => {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.keys(EXPORTS);
  expect(Object.keys(exports)).toEqual([...entries.map((entry) => `./${entry}`), './package.json']);
  // The program below shows that the packed entries load.
  for (const entry of entries) {
    expect(exports[`./${entry}`].default).toBe(`./dist/library/${entry}.js`);
    const names = Object.keys(await import(`../../src/library/${entry}.ts`));
    expect(names.sort()).toEqual(EXPORTS[entry].values);
  }
});

test('the program in the docs has sound types, and prints what they say', async () => {
  const promised = Object.entries(EXPORTS).map(
    ([entry, { types }]) => `export type { ${types} } from 'parlour/${entry}';`,
  );
  const misuse = `
    import { setUp, startMatch } from 'parlour/engine';
    import { cantStop, teamRace } from 'parlour/games';
    // @ts-expect-error
    setUp(cantStop, { players: 2, options: { columnsToWin: 9 } });
    // @ts-expect-error
    startMatch(teamRace, setUp(teamRace, { players: 2 })).view(null).nonsense;`;
  writeFileSync(join(cwd, 'types.ts'), [misuse, ...promised].join('\n'));
  writeFileSync(join(cwd, 'program.ts'), blocksIn('library.md', 'ts')[0]);

  // Only TypeScript's own declarations go unchecked.
  const strictly = [
    'program.ts',
    'types.ts',
    '--strict',
    '--skipDefaultLibCheck',
    '--target',
    'es2022',
  ];
  await compile(...strictly, '--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit');
  await compile(...strictly, '--module', 'nodenext');
  expect(await node(cwd, 'program.js')).toBe(blocksIn('library.md', 'text')[0]);
});
