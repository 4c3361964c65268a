// What the log may say of an error. It is built from nothing, as errors carry rows and moves.
import { InputError } from '../../engine/input-error.ts';
import { BrokenTableError } from '../../table/refusals.ts';
import { WorkError } from '../work-queue.ts';

/** Enough to find a table in the database. The other 80 bits keep its link a secret. */
const ID_START = 6;
const MAX_FRAMES = 8;
const MAX_CAUSES = 3;

interface Described {
  readonly type: string;
  readonly code?: string | undefined;
  readonly message?: string | undefined;
  readonly at?: string[] | undefined;
  readonly cause?: Described | undefined;
}

const shortId = (id: string): string => id.slice(0, ID_START);

/** Leaves out whatever is quoted, the passwords in URLs, and the most of any id or token. */
const scrub = (message: string): string =>
  message
    .replace(/["`“].*["`”]|(?<!\w)'.*'/gs, '…')
    .replace(/\/\/\S*@/g, '//…@')
    .replace(/[\w-]{20,}/g, (word) => `${shortId(word)}…`);

function framesOf({ stack = '', message }: Error): string[] {
  const lines = stack.replace(message, '').split('\n');
  const frames = lines.filter((line) => line.startsWith('    at ')).slice(0, MAX_FRAMES);
  return frames.map((frame) => frame.replace('    at ', ''));
}

export function describe(error: unknown, depth = 0, mayQuote = false): Described {
  if (typeof error === 'string') return { type: 'string', message: scrub(error) };
  if (!(error instanceof Error)) return { type: typeof error };
  const { code } = error as { code?: unknown };
  // These name moves and pieces of rows without quotation marks too.
  const isQuoting = mayQuote || error instanceof InputError || error instanceof SyntaxError;
  const hasCause = error.cause !== undefined && depth < MAX_CAUSES;
  return {
    type: error.constructor.name,
    code: typeof code === 'string' ? code : undefined,
    message: isQuoting ? undefined : scrub(error.message),
    at: framesOf(error),
    cause: hasCause ? describe(error.cause, depth + 1, error instanceof WorkError) : undefined,
  };
}

export const tableOf = (error: unknown): string | undefined =>
  error instanceof BrokenTableError ? shortId(error.table) : undefined;
