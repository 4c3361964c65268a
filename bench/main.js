import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Argument, program } from 'commander';
import { benchEngine, describeEngine } from './engine/compare.js';

function installPeers() {
  if (existsSync(new URL('node_modules/.package-lock.json', import.meta.url))) return;
  const cwd = new URL('.', import.meta.url);
  execSync('npm ci --no-audit --no-fund --loglevel error', { cwd, stdio: ['ignore', 2, 2] });
}

program
  .name('npm run bench --')
  .description('Measures Parlour against its peers, in one run.')
  .addArgument(new Argument('[benchmark]').choices(['engine']).default('engine'))
  .option('--json', 'print the result as JSON')
  .action((_benchmark, { json }) => {
    installPeers();
    const result = benchEngine();
    console.log(json ? JSON.stringify(result) : describeEngine(result));
  })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
