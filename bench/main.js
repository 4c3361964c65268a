import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Argument, program } from 'commander';
import { benchEngine, describeEngine } from './engine/compare.js';
import { benchLab, describeLab } from './lab.js';
import { benchPace, describePace } from './pace.js';

const BENCHMARKS = {
  engine: [benchEngine, describeEngine],
  pace: [benchPace, describePace],
  lab: [benchLab, describeLab],
};

function installPeers() {
  if (existsSync(new URL('node_modules/.package-lock.json', import.meta.url))) return;
  const cwd = new URL('.', import.meta.url);
  execSync('npm ci --no-audit --no-fund --loglevel error', { cwd, stdio: ['ignore', 2, 2] });
}

program
  .name('npm run bench --')
  .description(
    "Measures Parlour's engine against a peer, the pace of Team Race, or the lab's speed.",
  )
  .addArgument(new Argument('[benchmark]').choices(Object.keys(BENCHMARKS)).default('engine'))
  .option('--json', 'print the result as JSON')
  .option('--game <id>', 'for lab: the game', 'gangsters-dilemma')
  .option('--bots <a,b,…>', 'for lab: the bots', 'normal')
  .option('--games <n,n,…>', 'for lab: the sizes of run', '10000,100000')
  .action(async (benchmark, { json, ...settings }) => {
    if (benchmark === 'engine') installPeers();
    const [measure, describe] = BENCHMARKS[benchmark];
    const result = await measure(settings);
    console.log(json ? JSON.stringify(result) : describe(result));
  })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parseAsync();
