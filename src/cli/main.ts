import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { addAnalyse } from './analyse.ts';
import { checkValues } from './arguments.ts';
import { addBackup } from './backup.ts';
import { addCopy } from './copy.ts';
import { addEdition } from './edition.ts';
import { fileProblem } from './files.ts';
import { addLab } from './lab.ts';
import { addPrint } from './print.ts';
import { addPrune } from './prune.ts';
import { addReplay } from './replay.ts';
import { addServe } from './serve.ts';
import { addSim } from './sim.ts';

const BAD_INPUT = 2;

const EXAMPLES = `
Examples:
  parlour serve --port 3000
  parlour replay game.json
  parlour analyse game.json
  parlour edition team-race > mine.yaml
  parlour sim cant-stop --bots rule-of-28,glenn-aloi --games 10000`;

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as { version: string; description: string };

const program = new Command('parlour')
  .description(description)
  .version(version)
  .addHelpText('after', EXAMPLES)
  .configureOutput({ outputError: (message) => console.error(oneLine(message)) })
  .hook('preAction', (_program, command) => checkValues(command))
  .exitOverride();

/** Commander puts its suggestion on a second line, and words its errors in its own way. */
const oneLine = (message: string): string =>
  message.trim().replace('error:', 'parlour:').replaceAll('\n', ' ');

// An empty variable, as in a Compose file, means that it is not set.
for (const [name, value] of Object.entries(process.env)) {
  if (name.startsWith('PARLOUR_') && value === '') delete process.env[name];
}

addServe(program);
addReplay(program);
addSim(program);
addAnalyse(program);
addEdition(program);
addLab(program);
addPrint(program);
addBackup(program);
addCopy(program);
addPrune(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`parlour: Cannot write the output: ${fileProblem(error)}.`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError) {
    console.error(`parlour: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
