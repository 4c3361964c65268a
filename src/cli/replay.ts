import type { Command } from 'commander';
import type { GameBox } from '../engine/game-box.ts';
import { oneOf } from '../engine/input-error.ts';
import { Match } from '../engine/match.ts';
import type { DiceProof } from '../engine/proof.ts';
import type { GameRecord } from '../engine/record.ts';
import { inEnglish } from '../server/in-english.ts';
import { loadRecord, namesIn } from './records.ts';

const EXAMPLES = `
Examples:
  parlour replay game.json                  the log and the final board
  parlour replay game.json --json           the final position, for a program
  parlour replay - --json --each < game.json   a line after every move`;

interface Flags {
  json?: boolean;
  each?: boolean;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description("check a game's record and its dice proof, and show the game")
    .argument('<file>', 'a record, or - for standard input')
    .option('--json', 'print the position as JSON')
    .option('--each', 'print the position after every entry of "moves"')
    .addHelpText('after', EXAMPLES)
    .action(replay);
}

async function replay(file: string, { json, each }: Flags): Promise<void> {
  const { box, record, proven } = await loadRecord(file);
  const printer = json ? jsonPrinter : await textPrinter(box, record);
  const match = Match.start(box.game, record);
  for (const entry of record.moves) {
    printer.events(match.play(entry));
    if (each) printer.position(match);
  }
  if (!each) printer.position(match);
  if (!json && record.proof) console.log(['', ...aboutProof(record.proof, proven)].join('\n'));
}

function aboutProof(proof: DiceProof, proven: number): string[] {
  const seats = proof.randomness.flatMap((added, index) => (added ? index + 1 : []));
  return [
    proven === 0
      ? 'The dice proof covers no chance outcome of this record.'
      : `The dice proof holds for ${proven === 1 ? '1 chance outcome' : `${proven} chance outcomes`}.`,
    ...(proof.from > 0
      ? [`It begins at entry ${proof.from + 1}: the game started from a position.`]
      : []),
    `Its hash, to compare with the one that you saw before play, is ${proof.hash}.`,
    seats.length > 0
      ? `Randomness was added by seat ${seats.join(', ')}.`
      : 'No player added randomness, so the server could have picked its secret.',
  ];
}

interface Printer {
  events(events: readonly unknown[]): void;
  position(match: Match): void;
}

const jsonPrinter: Printer = {
  events() {},
  position(match) {
    const position = {
      ...match.result(),
      legal: Object.fromEntries(match.asked().map((seat) => [seat, match.legal(seat)])),
      view: match.view(null),
    };
    console.log(JSON.stringify(position));
  },
};

async function textPrinter(box: GameBox, record: GameRecord): Promise<Printer> {
  const names = namesIn(record);
  const word = await inEnglish(box);

  return {
    events(events) {
      for (const event of events) {
        const seen = box.game.seen(event, null);
        const line = seen === undefined ? undefined : box.narrate(seen, names, record.edition);
        if (line) console.log(word(line));
      }
    },
    position(match) {
      console.log(['', ...box.draw(match.view(null), names), '', status(match, names)].join('\n'));
    },
  };
}

function status(match: Match, names: readonly string[]): string {
  const next = match.next();
  if (next.type === 'chance') return 'A chance outcome is due.';
  if (next.type === 'over') {
    const winners = next.winners.map((seat) => names[seat - 1]);
    return winners.length > 0 ? `Won by ${winners.join(' and ')}.` : 'A draw.';
  }
  return next.seats.map((seat) => `${names[seat - 1]} to ${oneOf(match.legal(seat))}.`).join('\n');
}
