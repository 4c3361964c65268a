// Finds Chromium for the browser tests: a setting, then one that is installed, then one we install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
// The same engine with no window around it, on about a third less CPU.
const SHELL = 'chromium-headless-shell';
const INSTALL_TIMEOUT_MS = 5 * 60_000;

async function starts(executablePath: string) {
  try {
    await (
      await chromium.launch({ executablePath, args: ['--disable-background-networking'] })
    ).close();
    return true;
  } catch {
    return false;
  }
}

const onPath = (name: string) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

async function firstToStart(paths: string[]) {
  for (const path of paths) if (existsSync(path) && (await starts(path))) return path;
  return undefined;
}

const installed = () =>
  firstToStart([...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()]);

/** Debian's package brings the libraries that it needs, but only root can install it. */
function installCommands() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const apt = `apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium ${SHELL}`;
  return [...(canUseApt ? [apt] : []), 'npx playwright-core install chromium --no-shell'];
}

async function findBrowser() {
  const setting = process.env.PARLOUR_CHROMIUM;
  if (setting && !(await starts(setting)))
    throw new Error(`PARLOUR_CHROMIUM: ${setting} does not start.`);

  let path = setting || (await installed());
  for (const command of installCommands()) {
    if (path) break;
    console.error(`Installing Chromium for the browser tests: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, {
      shell: true,
      env,
      stdio: ['ignore', 'ignore', 2],
      timeout: INSTALL_TIMEOUT_MS,
    });
    path = await installed();
  }
  return path;
}

export default async function setUp(project) {
  const path = await findBrowser();
  const shell = process.env.PARLOUR_CHROMIUM ? undefined : await firstToStart(onPath(SHELL));
  project.provide('chromium', path ?? '');
  project.provide('shell', shell ?? path ?? '');
  if (path) return undefined;

  const { testFiles } = await project.globTestFiles();
  const message = [
    'Chromium could not be found or installed. Set PARLOUR_CHROMIUM to its path. Left out:',
    ...testFiles.map((file) => `  ${file}`),
  ].join('\n');
  if (process.env.CI) throw new Error(message);
  return () => console.warn(message);
}
