import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { findName } from '../engine/names.ts';
import { readSetup } from '../engine/setup.ts';
import { findGame, GAMES } from '../games/list.ts';
import { summarise } from '../lab/tally.ts';
import { commaList, keyValues, wholeNumber } from './arguments.ts';
import { EDITION_FLAG, loadEdition } from './editions.ts';
import { fileProblem, makeFolder } from './files.ts';
import { commandOf } from './sim/exec-bot.ts';
import { botsOf } from './sim/job.ts';
import { report } from './sim/report.ts';
import { runOnThreads } from './sim/threads.ts';

const HELP = `
Bots:
${GAMES.map((box) => `  ${box.game.id}: ${Object.keys(botsOf(box)).join(', ')}`).join('\n')}
  exec:COMMAND is your own program: a JSON line in, a move out.

Examples:
  parlour sim cant-stop --bots rule-of-28,glenn-aloi --games 10000
  parlour sim cant-stop --bots glenn-aloi --games 1000 --seed 7 --json
  parlour sim cant-stop --bots random,random --games 5 --option variant=jump --records games
  parlour sim gangsters-dilemma --bots normal,random,random,random --games 1000
  parlour sim cant-stop --bots "exec:python3 bot.py,rule-of-28" --games 100`;

interface Flags {
  bots?: string[];
  games?: number;
  seed?: string;
  swap?: boolean;
  option?: Record<string, string>;
  edition?: string;
  records?: string;
  threads?: number;
  botTimeout: number;
  calibration?: boolean;
  json?: boolean;
}

export function addSim(program: Command): void {
  program
    .command('sim')
    .description('let bots play each other, and report who wins')
    .argument('<game>', GAMES.map(({ game }) => game.id).join(', '))
    .option(
      '--bots <a,b,…>',
      'one for each seat; they rotate, or their teams do (required)',
      commaList,
    )
    .option('--games <n>', 'how many games to play (required)', wholeNumber(1, 1_000_000_000))
    .option('--seed <seed>', 'the same seed plays the same games (default: random)', readSeed)
    .option('--swap', 'play each deal once for each side, with the bots moved round')
    .option('--option <key=value>', 'an option of the game; may be repeated', keyValues)
    .option(...EDITION_FLAG)
    .option('--records <dir>', 'write a record of each game into this folder')
    .option('--threads <n>', 'how many threads (default: one for each core)', wholeNumber(1, 256))
    .option('--bot-timeout <seconds>', 'for each answer of an exec: bot', wholeNumber(1, 3600), 10)
    .option('--calibration', "hold the coach's chances against the results")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', HELP)
    .action(sim);
}

/** A seed goes into the records' file names. */
function readSeed(text: string): string {
  if (/^[\w.-]{1,64}$/.test(text)) return text;
  throw new InvalidArgumentError('Give a number or a word of at most 64 letters and digits.');
}

async function sim(gameId: string, flags: Flags): Promise<void> {
  const box = findGame(gameId);
  // Not left to Commander, which would report these before a misspelt flag.
  if (!flags.bots || !flags.games)
    throw new InputError('missing-flag', 'Give --bots A,B,… and --games N.');
  const bots = flags.bots.map((name) =>
    commandOf(name) === undefined ? findName('bot', name, Object.keys(botsOf(box))) : name,
  );
  const edition = flags.edition ? await loadEdition(box.editions, flags.edition) : undefined;
  const setup = readSetup(box.game, { players: bots.length, options: flags.option, edition });
  const { games, records, botTimeout, seed = String(randomInt(1_000_000_000)) } = flags;
  const swap = Boolean(flags.swap);
  const calibration = Boolean(flags.calibration);
  if (calibration && bots.length === 1) {
    throw new InputError(
      'no-rival',
      '--calibration needs two bots or more: one alone always wins.',
    );
  }
  if (records !== undefined) makeRecordsFolder(records);

  const started = performance.now();
  const tally = await runOnThreads(
    { game: box.game.id, setup, bots, games, seed, swap, records, botTimeout, calibration },
    Math.min(games, flags.threads ?? availableParallelism()),
  );
  const seconds = (performance.now() - started) / 1000;

  const result = { game: box.game.id, seed, seconds, ...summarise(tally, bots) };
  console.log(
    flags.json ? JSON.stringify(result) : report(result, box.game.teams?.(setup.options)),
  );
}

function makeRecordsFolder(folder: string): void {
  try {
    makeFolder(folder);
  } catch (error) {
    throw new InputError('unwritable', `Cannot use --records ${folder}: ${fileProblem(error)}.`);
  }
}
