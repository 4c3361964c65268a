import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import type { GameBox } from '../engine/game-box.ts';
import { InputError } from '../engine/input-error.ts';
import { LANGUAGES } from '../engine/language.ts';
import { findName } from '../engine/names.ts';
import { loadLab } from '../games/labs.ts';
import { findGame, GAMES } from '../games/list.ts';
import { makePlan, MAX_GAMES, type Plan } from '../lab/study/plan.ts';
import { resultOf } from '../lab/study/result.ts';
import { commaList, wholeNumber } from './arguments.ts';
import { EDITION_FLAG, loadEditionIfAny } from './editions.ts';
import { deliver, prepareOutputs, type OutputFlags } from './lab/outputs.ts';
import { LabRunner } from './lab/runner.ts';
import {
  BOT_TIMEOUT_FLAG,
  OPTION_FLAG,
  randomSeed,
  SEED_FLAG,
  THREADS_FLAG,
} from './threads/flags.ts';
import { readBots } from './threads/task.ts';
import {
  checkTuneFlags,
  CONFIRM_OPTION,
  SAVE_OPTION,
  TUNE_OPTION,
  type TuneFlags,
} from './tune/flags.ts';

const USUAL_GAMES = 2000;

const HELP = `
Ctrl-C stops the games and gives the report so far.

Examples:
  parlour lab team-race --games 10000 --out report.html
  parlour lab team-race --edition mine.yaml --against original --lang zh-Hant
  parlour lab team-race --edition mine.yaml --tune --save tuned.yaml
  parlour lab cant-stop --players 3 --games 50000 --csv numbers.csv
  parlour lab gangsters-dilemma --bots expert --games 500 --seed 7 --json`;

interface LabFlags extends OutputFlags, TuneFlags {
  games: number;
  seed?: string;
  bots?: string[];
  players?: number;
  option?: Record<string, string>;
  blankGames?: number;
  lang: string;
  threads?: number;
  botTimeout: number;
}

export function addLab(program: Command): void {
  program
    .command('lab')
    .description('measure an edition: is anything broken, is it fair, is it fun?')
    .argument('<game>', GAMES.map(({ game }) => game.id).join(', '))
    .option('--games <n>', 'how many games to play', wholeNumber(1, MAX_GAMES), USUAL_GAMES)
    .option(...SEED_FLAG)
    .option('--bots <a,b,…>', 'one for each seat, or one for all (default: normal)', commaList)
    .option('--players <n>', "how many seats (default: the game's usual)", wholeNumber(1, 99))
    .option(...OPTION_FLAG)
    .option(...EDITION_FLAG)
    .option('--against <file>', 'an edition to compare with on the same seeds, such as original')
    .option(
      '--blank-games <n>',
      'further games against blank characters (default: a quarter of --games)',
      wholeNumber(0, MAX_GAMES),
    )
    .addOption(TUNE_OPTION)
    .addOption(SAVE_OPTION)
    .addOption(CONFIRM_OPTION)
    .option('--out <file.html>', 'where to write the report (default: GAME-lab.html)')
    .option('--csv <file.csv>', 'write the numbers for a spreadsheet too')
    .option('--records <dir>', 'write the records of what is broken into this folder')
    .option('--lang <language>', LANGUAGES.join(', '), 'en')
    .option(...THREADS_FLAG)
    .option(...BOT_TIMEOUT_FLAG)
    .option('--json', 'print the result as JSON, and write a report only with --out')
    .addHelpText('after', HELP)
    .action(lab);
}

async function planFrom(box: GameBox, flags: LabFlags): Promise<Plan> {
  const { games, players, blankGames, seed = randomSeed() } = flags;
  if (flags.edition === '-' && flags.against === '-') {
    throw new InputError('bad-flag', 'Only one of --edition and --against can be standard input.');
  }
  return makePlan(await loadLab(box.game.id), {
    games,
    seed,
    players,
    blankGames,
    bots: flags.bots && readBots(box, flags.bots),
    options: flags.option,
    edition: await loadEditionIfAny(box, flags.edition),
    against: await loadEditionIfAny(box, flags.against),
  });
}

async function lab(gameId: string, flags: LabFlags): Promise<void> {
  const language = findName('language', flags.lang, LANGUAGES);
  const plan = await planFrom(findGame(gameId), flags);
  const threads = Math.min(plan.games, flags.threads ?? availableParallelism());
  checkTuneFlags(flags);
  if (flags.tune) return (await import('./tune/tune.ts')).tune(plan, flags, { language, threads });
  const outputs = prepareOutputs(plan.game, flags);

  const started = performance.now();
  const runner = new LabRunner({ threads, botTimeout: flags.botTimeout });
  const tally = await runner.play(plan).finally(() => runner.close());
  const seconds = (performance.now() - started) / 1000;

  await deliver(await resultOf(plan, tally), outputs, { language, seconds });
}
