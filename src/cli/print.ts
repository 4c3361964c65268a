import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { InputError, quote } from '../engine/input-error.ts';
import { LANGUAGES } from '../engine/language.ts';
import { findName } from '../engine/names.ts';
import { findGame, GAMES } from '../games/list.ts';
import { PAPERS } from '../paper/order.ts';
import { EDITION_FLAG, loadEdition } from './editions.ts';
import { fileProblem } from './files.ts';

const HELP = `
Examples:
  parlour print cant-stop --out cant-stop.pdf
  parlour print team-race --edition mine.yaml --lang zh-Hant --backs --out mine.pdf
  parlour print gangsters-dilemma --paper letter --save-ink --out city.pdf`;

interface Flags {
  edition?: string;
  lang: string;
  paper: string;
  backs?: boolean;
  saveInk?: boolean;
  out: string;
}

export function addPrint(program: Command): void {
  program
    .command('print')
    .description("make a PDF of a game's board, cards, tokens and rules")
    .argument('<game>', GAMES.map(({ game }) => game.id).join(', '))
    .requiredOption('--out <file>', 'where to write the PDF, or - for standard output')
    .option(...EDITION_FLAG)
    .option('--lang <language>', LANGUAGES.join(', '), 'en')
    .option('--paper <size>', PAPERS.join(', '), 'a4')
    .option('--backs', 'follow each sheet of cards with its backs, to print on both sides')
    .option('--save-ink', 'leave out backgrounds and large fields of colour')
    .addHelpText('after', HELP)
    .action(printSet);
}

async function printSet(gameId: string, flags: Flags): Promise<void> {
  const { game, editions } = findGame(gameId);
  const { out, backs = false, saveInk = false } = flags;
  const language = findName('language', flags.lang, LANGUAGES);
  const paper = findName('paper', flags.paper, PAPERS);
  const edition = flags.edition ? await loadEdition(editions, flags.edition) : editions.original;
  if (out !== '-')
    writing(out, () => accessSync(existsSync(out) ? out : dirname(out), constants.W_OK));

  const { print } = await import('../server/print/print.ts');
  const pdf = await print({ game: game.id, edition, language, paper, backs, saveInk });
  if (out === '-') return void process.stdout.write(pdf);
  writing(out, () => writeFileSync(out, pdf));
  console.log(`Wrote ${out}. Print it at actual size (100%).`);
}

function writing(file: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    throw new InputError('unwritable', `Cannot write ${quote(file)}: ${fileProblem(error)}.`);
  }
}
