// Installs and builds whatever is out of date. It runs before anything is installed, so it is
// plain JavaScript and imports only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD_INPUTS = [
  'src',
  'package-lock.json',
  'scripts/compress.js',
  'scripts/print-supplies.js',
  'tsconfig.json',
  'tsconfig.build.json',
  'tsconfig.library.json',
  'vite.config.ts',
];

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesUnder(join(path, name)))
    : [path];

/** @type {(paths: string[]) => string} */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

// These would pass from `npm install --global` or `npm pack --dry-run` to the npm that we run.
const env = {
  ...process.env,
  npm_config_global: 'false',
  npm_config_location: 'project',
  npm_config_dry_run: 'false',
};

/** @type {(command: string) => void} */
function run(command) {
  // Standard output belongs to the command that follows, which may print JSON.
  const { status } = spawnSync(command, { shell: true, env, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Set-up stopped because "${command}" failed.`);
  process.exit(1);
}

/** @type {(stampFile: string, inputs: string[], work: () => void) => void} */
function whenChanged(stampFile, inputs, work) {
  const current = fingerprint(inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === current) return;
  work();
  writeFileSync(stampFile, current);
}

/** Whether npm has already put every locked package in place, at its locked version. */
function isInstalled() {
  const installedList = 'node_modules/.package-lock.json';
  if (!existsSync(installedList)) return false;
  const installed = JSON.parse(readFileSync(installedList, 'utf8')).packages;
  const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.entries(locked).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

// npm runs `prepare` before it packs, for a tarball or from a git URL, and that needs a build.
// It runs it after `npm ci` too, where a build is yet to be asked for, or this script is the caller.
// npm 10 runs it in spite of --ignore-scripts.
const { npm_command: npmCommand, npm_config_ignore_scripts: ignoresScripts } = process.env;
const isUnwanted = npmCommand === 'ci' || ignoresScripts === 'true';
if (process.argv.includes('--prepare') && isUnwanted) process.exit();

// To prepare a git URL, npm runs a second npm, which inherits --global. That one links its scratch
// clone over the folder that the first is filling, and leaves a broken command.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error('npm cannot build a git URL during a global install. Pack it first:');
  console.error('  npm install --global "./$(npm pack --silent GIT_URL)"');
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Parlour needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!isInstalled()) {
  console.error('Installing packages…');
  run('npm ci --include=dev --no-audit --no-fund');
}

if (process.argv.includes('--rebuild')) rmSync('dist', { recursive: true, force: true });

whenChanged('dist/.built-from', BUILD_INPUTS, () => {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  run('npx tsc -p tsconfig.build.json');
  run('npx tsc -p tsconfig.library.json');
  run('npx vite build --logLevel warn');
  run('node scripts/compress.js');
  run('node scripts/print-supplies.js');
});
