import {
  parseTree,
  printParseErrorCode,
  visit,
  type JSONPath,
  type JSONVisitor,
  type ParseErrorCode,
} from 'jsonc-parser';
import { InputError, quote } from './input-error.ts';
import { normalise } from './names.ts';

const MAX_NESTING = 16;

const PROBLEMS: Readonly<Record<string, string>> = {
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  EndOfFileExpected: 'expected the end of the file',
  InvalidCommentToken: 'JSON has no comments',
  PropertyNameExpected: 'expected a name in double quotes',
  UnexpectedEndOfString: 'a closing quote is missing',
  ValueExpected: 'expected a value',
};

/** Parses strict JSON. Unlike `JSON.parse`, it names the line and refuses a repeated key. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('bad-json', 'The file is empty.');

  const fail = (line: number, column: number, problem: string): never => {
    throw new InputError('bad-json', `Line ${line + 1}, column ${column + 1}: ${problem}.`);
  };
  const keysAtEachDepth: Set<string>[] = [];
  const open = (_offset: number, _length: number, line: number, column: number): void => {
    if (keysAtEachDepth.push(new Set()) > MAX_NESTING) {
      fail(line, column, `nested more than ${MAX_NESTING} deep`);
    }
  };
  const close = (): void => void keysAtEachDepth.pop();

  const visitor: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty(key, _offset, _length, line, column) {
      const keys = keysAtEachDepth.at(-1)!;
      if (keys.has(normalise(key))) fail(line, column, `${quote(key)} is given twice`);
      keys.add(normalise(key));
    },
    onError(code, offset, length, line, column) {
      fail(line, column, `not valid JSON: ${describe(code, text.slice(offset, offset + length))}`);
    },
  };
  visit(text, visitor, { disallowComments: true });
  return JSON.parse(text);
}

function describe(code: ParseErrorCode, found: string): string {
  const problem = PROBLEMS[printParseErrorCode(code)];
  if (found === '') return `the file ends too soon (${problem ?? 'it is cut short'})`;
  return problem ? `${problem}, found ${quote(found)}` : `unexpected ${quote(found)}`;
}

/** The line, from 1, of the value at a path. Keys match whatever their case. */
export function lineOf(text: string, path: JSONPath): number | undefined {
  let node = parseTree(text);
  for (const step of path) {
    node =
      typeof step === 'number'
        ? node?.children?.[step]
        : node?.children?.find(({ children }) => normalise(String(children?.[0]?.value)) === step)
            ?.children?.[1];
  }
  return node && text.slice(0, node.offset).split(/\r\n|\r|\n/).length;
}
