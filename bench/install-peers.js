import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const LOCK = new URL('package-lock.json', import.meta.url);
const INSTALLED_FROM = new URL('node_modules/.installed-from', import.meta.url);

/** Installs the peers, unless they were installed from this very lock file. */
export function installPeers() {
  const lock = readFileSync(LOCK, 'utf8');
  if (existsSync(INSTALLED_FROM) && readFileSync(INSTALLED_FROM, 'utf8') === lock) return;
  const cwd = new URL('.', import.meta.url);
  execSync('npm ci --no-audit --no-fund --loglevel error', { cwd, stdio: ['ignore', 2, 2] });
  writeFileSync(INSTALLED_FROM, lock);
}
