// Finds PostgreSQL's programs: a setting, then an installation, then one that we install.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const INSTALL_TIMEOUT_MS = 5 * 60_000;
const DEBIAN = '/usr/lib/postgresql';
// Not in a home folder, which the user that runs it for root may be unable to read.
const CONDA = join(tmpdir(), `parlour-postgresql-${process.getuid?.() ?? 0}`);

const onPath = () => (process.env.PATH ?? '').split(delimiter);

const hasServer = (folder) =>
  ['initdb', 'postgres'].every((name) => spawnSync(join(folder, name), ['--version']).status === 0);

function installed() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const debians = versions.map((version) => join(DEBIAN, version, 'bin'));
  return [...debians, ...onPath(), join(CONDA, 'bin')].find(hasServer);
}

function installCommands() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  // The browser tests may be installing Chromium at the same time.
  const apt = 'apt-get -qq -o DPkg::Lock::Timeout=200';
  const conda = ['micromamba', 'mamba', 'conda'].find((name) =>
    onPath().some((folder) => existsSync(join(folder, name))),
  );
  return [
    canUseApt && `${apt} update; ${apt} install -y --no-install-recommends postgresql`,
    conda && `${conda} create -y -q -p "${CONDA}" --override-channels -c conda-forge postgresql`,
  ].filter(Boolean);
}

/** @type {() => string | undefined} The folder that has `initdb` and `postgres`. */
export function findPostgres() {
  const setting = process.env.PARLOUR_POSTGRES;
  if (setting && !hasServer(setting)) {
    throw new Error(`PARLOUR_POSTGRES: ${setting} has no initdb and postgres that run.`);
  }
  let folder = setting || installed();
  for (const command of installCommands()) {
    if (folder) break;
    console.error(`Installing PostgreSQL: ${command}`);
    spawnSync(command, {
      shell: true,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 2],
      timeout: INSTALL_TIMEOUT_MS,
    });
    folder = installed();
  }
  return folder;
}
