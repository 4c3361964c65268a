import { Document, isMap, isSeq, type Scalar, type YAMLMap } from 'yaml';
import type { Phrase } from '../language.ts';
import type { Edition, Editions, Path } from './editions.ts';
import { fieldOf, formsOf, jsonSchemaOf, type JsonSchema } from './file-schema.ts';
import { changesBetween } from './merge.ts';

interface Writing {
  /** Words the game's phrases, for the comments. */
  readonly say: (phrase: Phrase) => string;
  /** Leaves out what is as in the original. */
  readonly onlyChanges?: boolean;
}

const COMMENT_WIDTH = 96;

const preface = (game: string): string =>
  [
    `yaml-language-server: $schema=${game}.schema.json`,
    '',
    'An edition for Parlour. Keep only what you change, if you like: a line that you delete keeps',
    'its original value. Load the file in a lobby or the workshop, or run:',
    '',
    `  parlour lab ${game} --games 2000 --edition FILE`,
    `  parlour print ${game} --edition FILE --out game.pdf`,
    '',
    'Your editor completes and checks it if the schema lies beside it:',
    '',
    `  parlour edition ${game} --schema > ${game}.schema.json`,
  ]
    .map((line) => ` ${line}`.trimEnd() || ' ')
    .join('\n');

function wrapped(text: string, depth: number): string {
  const width = COMMENT_WIDTH - 2 * depth;
  const lines = text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)|\\S+`, 'g'))!;
  return lines.map((line) => ` ${line}`).join('\n');
}

/** An edition as a commented YAML file, which `readEditionFile` reads back to the same. */
export function writeEditionFile<E extends Edition>(
  edition: E,
  editions: Editions<E>,
  { say, onlyChanges }: Writing,
): string {
  const { game, original } = editions;
  const all = editions.spell(edition);
  const settings = onlyChanges ? changesBetween(editions.spell(original), all) : all;
  const { format, name } = edition;
  const document = new Document(
    { game, format, name, ...settings },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = preface(game);

  // A description is given where it first applies, and not again for each of twenty characters.
  const given = new Set<string>();
  function annotate(map: YAMLMap, schema: JsonSchema, path: Path): void {
    const group = formsOf(schema).find(({ type }) => type === 'object')!;
    for (const pair of map.items as { key: Scalar; value: unknown }[]) {
      const at = [...path, String(pair.key.value)];
      const field = fieldOf(group, at.at(-1)!)!;
      const own = editions.comment?.(at, edition);
      const comment = own ? say(own) : given.has(field.description!) ? '' : field.description;
      if (comment) pair.key.commentBefore = wrapped(comment, path.length);
      if (comment) given.add(comment);
      pair.key.spaceBefore = path.length < 2 && Boolean(comment) && pair !== map.items[0];
      // A square or a column is a number, and needs no quotes.
      if (/^[1-9]\d*$/.test(at.at(-1)!)) pair.key.value = Number(pair.key.value);
      if (isSeq(pair.value)) pair.value.flow = true;
      if (isMap(pair.value)) annotate(pair.value, field, at);
    }
  }
  annotate(document.contents as YAMLMap, jsonSchemaOf(editions), []);
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}
