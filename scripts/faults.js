// Plays games on real servers while it breaks them, and then checks what happened.
import { randomInt } from 'node:crypto';
import { Command, Option } from 'commander';
import { wholeNumber } from '../dist/cli/arguments.js';
import { fileProblem, makeFolder } from '../dist/cli/files.js';
import { InputError } from '../dist/engine/input-error.js';
import { describe } from './faults/report.js';
import { runFaults } from './faults/run.js';
import { PLANTS } from './faults/site/node.js';

const BAD_INPUT = 2;

const program = new Command('npm run faults --')
  .option('--seed <seed>', 'fixes the faults and the tables; random if left out')
  .option('--kills <n>', 'at least this many nodes get kill -9', wholeNumber(0, 1e6), 10)
  .option('--moves <n>', 'at least this many moves are made', wholeNumber(0, 1e9), 10_000)
  .option('--nodes <n>', 'nodes that share the database', wholeNumber(1, 8), 3)
  .option('--tables <n>', 'tables that people play at once', wholeNumber(1, 1000), 60)
  .addOption(new Option('--sqlite', 'one node on SQLite').conflicts('nodes'))
  .addOption(new Option('--plant <name>', 'load a fault into the nodes').choices(PLANTS))
  .option('--keep <dir>', "write every table's history there, not only failed ones")
  .option('--json', 'print the result as JSON')
  .exitOverride(({ exitCode }) => process.exit(exitCode && BAD_INPUT))
  .parse();
const { json, seed = String(randomInt(1e9)), ...settings } = program.opts();

function checkFolder(folder) {
  try {
    makeFolder(folder);
  } catch (error) {
    program.error(`Cannot keep histories in "${folder}": ${fileProblem(error)}.`);
  }
}

try {
  if (settings.keep !== undefined) checkFolder(settings.keep);
  const result = await runFaults({ ...settings, seed }, console.error);
  console.log(json ? JSON.stringify(result) : describe(result));
  process.exitCode = result.passed ? 0 : 1;
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(error.message);
}
