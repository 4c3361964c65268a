// Installs the last commit in each way that others can, and uses it. It needs the registry and
// takes minutes, so `npm test` only unpacks the tarball. Name some ways to try only those.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { checkLab, checkPrint, checkSite, node, whileServing } from './installs/use.js';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-installs-'));
const clone = join(scratch, 'clone');

// `npm run` hands down its own settings, such as this project's folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|config_loglevel|package_)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

let tarball;
/** From a clone in which nothing is installed or built. */
const pack = () => (tarball ??= join(clone, run(clone, 'npm', 'pack', '--silent').trim()));
const gitUrl = () => `git+${pathToFileURL(clone)}`;
/** npm can't install a git URL globally in one step: see set-up.js. */
const packGitUrl = () => join(scratch, run(scratch, 'npm', 'pack', '--silent', gitUrl()).trim());

/** With --engine-strict, a package that asks for a later Node than this one fails. */
function intoProject(cwd, source) {
  writeFileSync(join(cwd, 'package.json'), '{}');
  run(cwd, 'npm', 'install', '--engine-strict', source);
  return join(cwd, 'node_modules/.bin/parlour');
}

function globally(cwd, source) {
  run(cwd, 'npm', 'install', '--engine-strict', '--global', '--prefix', cwd, source);
  return join(cwd, 'bin/parlour');
}

const WAYS = {
  tarball: [intoProject, pack],
  'global-tarball': [globally, pack],
  git: [intoProject, gitUrl],
  'global-git': [globally, packGitUrl],
};

const IMPORTS = ['engine', 'games', 'bots'].map((name) => `import 'parlour/${name}';`).join('');

async function tryWay(way) {
  const [install, source] = WAYS[way];
  const cwd = join(scratch, way);
  mkdirSync(cwd);
  const installed = { cwd, bin: install(cwd, source()) };
  await whileServing(installed, checkSite);
  await checkLab(installed);
  await checkPrint(installed, 'team-race', 'zh-Hant');
  if (install === intoProject) await node(cwd, '--input-type=module', '--eval', IMPORTS);
  console.log(`${way}: serve, lab and print work`);
}

try {
  const ways = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
  const unknown = ways.find((way) => !Object.hasOwn(WAYS, way));
  if (unknown) throw new Error(`Unknown way "${unknown}". Use ${Object.keys(WAYS).join(', ')}.`);
  run(scratch, 'git', 'clone', '--quiet', fileURLToPath(new URL('..', import.meta.url)), clone);
  for (const way of ways) await tryWay(way);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
