import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, oneOf, quote } from '../engine/input-error.ts';
import { LANGUAGES } from '../engine/language.ts';
import { findName } from '../engine/names.ts';
import { editionsOf } from '../engine/parts.ts';
import { findGame } from '../games/list.ts';
import { checkPrintable, PRINTABLE } from '../games/print-sets.ts';
import { PAPERS, STAND_IN } from '../paper/order.ts';
import { EDITION_FLAG, loadEditionIfAny } from './editions.ts';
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
    .argument('<game>', PRINTABLE.join(', '))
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
  const box = findGame(gameId);
  checkPrintable(box.game.id);
  const { out, backs = false, saveInk = false } = flags;
  const language = findName('language', flags.lang, LANGUAGES);
  const paper = findName('paper', flags.paper, PAPERS);
  const edition = (await loadEditionIfAny(box, flags.edition)) ?? editionsOf(box).original;
  checkOut(flags);

  const { print } = await import('../server/print/print.ts');
  const order = { game: box.game.id, edition, language, paper, backs, saveInk };
  const { pdf, missing } = await print(order);
  if (missing.length > 0) {
    const lacked = oneOf(missing.map(quote));
    console.error(`parlour: The print fonts have no ${lacked}. Names have ${STAND_IN} instead.`);
  }
  if (out === '-') return void process.stdout.write(pdf);
  writing(out, () => writeFileSync(out, pdf));
  console.log(`Wrote ${out}. Print it at actual size (100%).`);
}

/** Before the slow part. */
function checkOut({ out, edition }: Flags): void {
  if (out === '-') {
    if (!process.stdout.isTTY) return;
    throw new InputError(
      'unwritable',
      'A terminal cannot show a PDF. Give --out a file, or a pipe.',
    );
  }
  if (edition !== undefined && existsSync(out) && resolve(out) === resolve(edition)) {
    throw new InputError('unwritable', `Cannot write ${quote(out)}: it is the edition's own file.`);
  }
  writing(out, () => accessSync(existsSync(out) ? out : dirname(out), constants.W_OK));
}

function writing(file: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    throw new InputError('unwritable', `Cannot write ${quote(file)}: ${fileProblem(error)}.`);
  }
}
