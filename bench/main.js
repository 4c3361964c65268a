import { Argument, InvalidArgumentError, program } from 'commander';
import { benchEngine, describeEngine } from './engine/compare.js';
import { installPeers } from './install-peers.js';
import { benchLab, describeLab } from './lab.js';
import { benchPace, describePace } from './pace.js';
import { benchPostgres, describePostgres } from './postgres/ceiling.js';
import { benchServer, PARTS } from './server/compare.js';
import { describeServer } from './server/describe.js';
import { SIDES } from './server/sides.js';

const BENCHMARKS = {
  engine: { measure: benchEngine, describe: describeEngine, needsPeers: true },
  server: { measure: benchServer, describe: describeServer, needsPeers: true },
  postgres: { measure: benchPostgres, describe: describePostgres, needsPeers: true },
  pace: { measure: benchPace, describe: describePace },
  lab: { measure: benchLab, describe: describeLab },
};
const BY_DEFAULT = ['engine', 'server'];

function positive(text) {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

function count(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const listOf = (text) => [...new Set(text.split(','))];

const counts = (text) =>
  listOf(text)
    .map(count)
    .sort((a, b) => a - b);

const someOf = (choices) => (text) => {
  if (listOf(text).every((name) => choices.includes(name))) return listOf(text);
  throw new InvalidArgumentError(`Choose among ${choices.join(', ')}.`);
};

async function run(chosen, { json, ...settings }) {
  const results = {};
  for (const name of chosen ? [chosen] : BY_DEFAULT) {
    const { measure, describe, needsPeers } = BENCHMARKS[name];
    if (needsPeers) installPeers();
    results[name] = await measure(settings);
    if (!json) console.log(describe(results[name]) + (chosen ? '' : '\n'));
  }
  if (json) console.log(JSON.stringify(chosen ? results[chosen] : results));
}

// Exiting, unlike dying of the signal, clears away the child processes and their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

program
  .name('npm run bench --')
  .description('Measures Parlour: by default its engine and its server, against their peers.')
  .addArgument(new Argument('[benchmark]').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print the result as JSON')
  .optionsGroup('For server and postgres:')
  .option('--tables <n,n,…>', 'the numbers of tables', counts, [100, 1000])
  .option('--seconds <s>', 'a saturated window; a paced one is twice as long', positive, 2)
  .option('--rounds <n>', 'how often each window is measured', count, 3)
  .option('--rate <n>', 'moves a second, when paced', positive, 1000)
  .option('--profile <folder>', "keep CPU profiles of the servers' measured windows")
  .optionsGroup('For server:')
  .option('--only <a,b,…>', `among ${Object.keys(SIDES).join(', ')}`, someOf(Object.keys(SIDES)))
  .option('--parts <a,b,…>', 'what to measure', someOf(PARTS), PARTS)
  .option('--idle-tables <n>', 'how many tables are left idle', count, 10_000)
  .optionsGroup('For lab:')
  .option('--game <id>', 'the game', 'gangsters-dilemma')
  .option('--bots <a,b,…>', 'the bots', 'normal')
  .option('--games <n,n,…>', 'the sizes of run', '10000,100000')
  .action(run)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parseAsync();
