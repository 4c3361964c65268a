import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { coachingOf } from '../engine/parts.ts';
import { readSetup } from '../engine/setup.ts';
import { findGame, GAMES } from '../games/list.ts';
import { addTally, emptyTally, summarise, type Tally } from '../lab/tally.ts';
import { commaList, wholeNumber } from './arguments.ts';
import { EDITION_FLAG, loadEditionIfAny } from './editions.ts';
import { makeRecordsFolder } from './output.ts';
import type { Job } from './sim/job.ts';
import { report } from './sim/report.ts';
import { Crew } from './threads/crew.ts';
import {
  BOT_TIMEOUT_FLAG,
  OPTION_FLAG,
  randomSeed,
  SEED_FLAG,
  THREADS_FLAG,
} from './threads/flags.ts';
import { botsOf, readBots } from './threads/task.ts';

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
    .option(...SEED_FLAG)
    .option('--swap', 'play each deal once for each side, with the bots moved round')
    .option(...OPTION_FLAG)
    .option(...EDITION_FLAG)
    .option('--records <dir>', 'write a record of each game into this folder')
    .option(...THREADS_FLAG)
    .option(...BOT_TIMEOUT_FLAG)
    .option('--calibration', "hold the coach's chances against the results")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', HELP)
    .action(sim);
}

async function sim(gameId: string, flags: Flags): Promise<void> {
  const box = findGame(gameId);
  // Not left to Commander, which would report these before a misspelt flag.
  if (!flags.bots || !flags.games)
    throw new InputError('missing-flag', 'Give --bots A,B,… and --games N.');
  const bots = readBots(box, flags.bots);
  const edition = await loadEditionIfAny(box, flags.edition);
  const setup = readSetup(box.game, { players: bots.length, options: flags.option, edition });
  const { games, records, botTimeout, seed = randomSeed() } = flags;
  const swap = Boolean(flags.swap);
  const calibration = Boolean(flags.calibration);
  if (calibration && bots.length === 1) {
    throw new InputError(
      'no-rival',
      '--calibration needs two bots or more: one alone always wins.',
    );
  }
  if (calibration) coachingOf(box);
  if (records !== undefined) makeRecordsFolder(records);

  const started = performance.now();
  const job = {
    game: box.game.id,
    setup,
    bots,
    games,
    seed,
    swap,
    records,
    botTimeout,
    calibration,
  };
  const threads = Math.min(games, flags.threads ?? availableParallelism());
  const crew = new Crew<Job, Tally>(new URL('./sim/worker.js', import.meta.url), { threads });
  const tallies = await crew.run(job, 0, games).finally(() => crew.close());
  const tally = tallies.reduce(addTally, emptyTally(bots.length));
  const seconds = (performance.now() - started) / 1000;

  const result = { game: box.game.id, seed, seconds, ...summarise(tally, bots) };
  console.log(
    flags.json ? JSON.stringify(result) : report(result, box.game.teams?.(setup.options)),
  );
}
