import type { Command } from 'commander';
import { coachingOf } from '../engine/parts.ts';
import { checkLength, reviewGame } from '../lab/review/review.ts';
import { inEnglish } from '../server/in-english.ts';
import { reviewAsJson } from './analyse/json.ts';
import { reviewAsText } from './analyse/text.ts';
import { loadRecord, namesIn } from './records.ts';

const EXAMPLES = `
Examples:
  parlour analyse game.json          the chances, each player's accuracy, and the costliest moves
  parlour analyse game.json --json   a verdict on every decision, for a program`;

export function addAnalyse(program: Command): void {
  program
    .command('analyse')
    .description("give the coach's review of a game's record")
    .argument('<file>', 'a record, or - for standard input')
    .option('--json', 'print the review as JSON')
    .addHelpText('after', EXAMPLES)
    .action(analyse);
}

async function analyse(file: string, { json }: { json?: boolean }): Promise<void> {
  const { box, record } = await loadRecord(file, checkLength);
  const coach = await coachingOf(box).load(record);
  const names = namesIn(record);
  const review = reviewGame({ game: box.game, coach, record, names });
  const word = await inEnglish(box);
  console.log(
    json
      ? JSON.stringify(reviewAsJson(review, { game: box.game, record, word }))
      : reviewAsText(review, { record, names, word }).join('\n'),
  );
}
