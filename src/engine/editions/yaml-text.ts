// YAML, and so JSON, as people type it. Every value stays text until its field says what it is.
import { isAlias, Lexer, LineCounter, parseDocument, Parser, visit } from 'yaml';
import type { Alias, Document, Node } from 'yaml';
import { InputError, reported } from '../input-error.ts';
import { usualForms } from '../names.ts';
import { MAX_ALIASES, MAX_NESTING, MAX_PIECES } from './limits.ts';

export interface YamlText {
  readonly document: Document;
  /** What each alias stands for, if anything above it has that anchor. */
  readonly aliases: ReadonlyMap<Alias, Node | undefined>;
  /** From 1. */
  lineAt(offset: number): number;
}

export const mistakeAt = (line: number, problem: string): InputError =>
  new InputError('bad-edition', `Line ${line}: ${problem}`);

const PROBLEMS: Readonly<Record<string, string>> = {
  BAD_INDENT: 'It does not line up with the lines round it, or a bracket is not closed.',
  BLOCK_AS_IMPLICIT_KEY:
    'It has a second colon, or the next line is indented too far. Put text with a colon in quotes.',
  MULTILINE_IMPLICIT_KEY: 'A colon is missing after the name, or the line is wrongly indented.',
  MULTIPLE_DOCS: 'A second document starts here. A file holds one edition.',
  TAB_AS_INDENT: 'It is indented with a tab. Use spaces.',
};

/** A code fence that was copied with the text, or a comment as editors allow in JSON. */
const ASIDE = /^\s*(```|\/\/)/;

/** A name on a line of its own is the designer's text, so it keeps its punctuation. */
const NAME_LINE = /^( *[nｎ][aａ][mｍ][eｅ])\s*[:：]\s*(.*)$/iu;
/** An escaped quote opens nothing, or each one would be a search to the end of the line. */
const QUOTED_COMMENT_OR_REST =
  /((?<!\\)"(?:[^"\\]|\\.)*"|'[^']*')|((?:^|\s)[#＃].*)|([^"'\s]+|.)/gu;

/** Turns a Chinese keyboard's forms into ASCII, and forgives a colon with no space after it. */
function plainLine(typed: string): string {
  const line = typed.replace(/^[^\S\t]+/u, (indent) =>
    indent.replaceAll('\u3000', '  ').replace(/./gu, ' '),
  );
  const [, field, name] = NAME_LINE.exec(line) ?? [];
  if (field !== undefined) return `${field}: ${name}`;
  return line.replace(QUOTED_COMMENT_OR_REST, (piece, quoted?: string, comment?: string) => {
    if (comment) return ' #';
    return quoted ?? usualForms(piece).replaceAll('、', ',').replaceAll(':', ': ');
  });
}

/** Runs before the parser proper, which would recurse as deep as the file asks. */
function checkLimits(text: string): void {
  const parser = new Parser();
  let aliases = 0;
  let pieces = 0;
  const refuse = (problem: string): never => {
    throw mistakeAt(text.slice(0, parser.offset).split('\n').length, problem);
  };
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_NESTING) refuse(`It is nested more than ${MAX_NESTING} deep.`);
    // The parser goes on after a mistake, and every stray comma is a slow one.
    if (token.trim() && ++pieces > MAX_PIECES) {
      refuse(`A file may have at most ${MAX_PIECES} names, values and signs.`);
    }
    if (token.startsWith('*') && ++aliases > MAX_ALIASES) {
      refuse(`A file may use at most ${MAX_ALIASES} aliases.`);
    }
  }
}

/** In one pass, where the library would search the whole document at each use. */
function aliasesIn(document: Document): YamlText['aliases'] {
  const anchors = new Map<string, Node>();
  const aliases = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) aliases.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return aliases;
}

export function parseYaml(source: string): YamlText {
  const text = source
    .split(/\r{0,2}\n|\r/)
    .map((line) => (ASIDE.test(line) ? '' : plainLine(line)))
    .join('\n');
  checkLimits(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(text, {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const [error] = document.errors;
  if (error) {
    const problem =
      PROBLEMS[error.code] ?? `It is not valid YAML or JSON. ${reported(error.message)}.`;
    throw mistakeAt(lineAt(Math.min(error.pos[0], text.trimEnd().length)), problem);
  }
  return { document, aliases: aliasesIn(document), lineAt };
}
