/** The sender's mistake and not ours: exit status 2, or a 4xx. The message names the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const MAX_QUOTED_LENGTH = 60;

/** Shows someone's input in a message, cut short and with invisible characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  if (typeof value !== 'string') return String(value);
  const short = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
  return JSON.stringify(short).replace(
    /(?! )[\p{Cc}\p{Cf}\p{Z}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** "a, b or c". */
export const oneOf = (items: readonly (string | number | boolean)[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map(String));
