import { Option, type Command } from 'commander';
import { publishedSchemaOf } from '../engine/editions/file-schema.ts';
import { editionsOf } from '../engine/parts.ts';
import { findGame, GAMES } from '../games/list.ts';
import { inEnglish } from '../server/in-english.ts';
import { EDITION_FLAG, loadEditionIfAny } from './editions.ts';

const HELP = `
Examples:
  parlour edition team-race > mine.yaml
  parlour edition team-race --schema > team-race.schema.json
  parlour edition team-race --edition mine.yaml --changes
  parlour edition team-race --edition balanced`;

interface Flags {
  edition?: string;
  changes?: boolean;
  schema?: boolean;
  json?: boolean;
}

export function addEdition(program: Command): void {
  program
    .command('edition')
    .description("print a game's numbers as a file to edit, or check such a file")
    .argument('<game>', GAMES.map(({ game }) => game.id).join(', '))
    .option(...EDITION_FLAG)
    .option('--changes', 'print only what differs from the original')
    .addOption(
      new Option('--schema', 'print the JSON Schema of such files, for an editor').conflicts([
        'edition',
        'changes',
      ]),
    )
    .addOption(
      new Option('--json', 'print the whole edition, as a record or the API has it').conflicts(
        'changes',
      ),
    )
    .addHelpText('after', HELP)
    .action(printEdition);
}

async function printEdition(gameId: string, flags: Flags): Promise<void> {
  const box = findGame(gameId);
  const editions = editionsOf(box);
  if (flags.schema) return console.log(JSON.stringify(publishedSchemaOf(editions), null, 2));
  const edition = (await loadEditionIfAny(box, flags.edition)) ?? editions.original;
  if (flags.json) return console.log(JSON.stringify(edition));
  // Loaded late, so that the other commands start without the YAML library.
  const { writeEditionFile } = await import('../engine/editions/write-file.ts');
  const writing = { say: await inEnglish(box), onlyChanges: flags.changes };
  process.stdout.write(writeEditionFile(edition, editions, writing));
}
