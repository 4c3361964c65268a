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
  return visible(JSON.stringify(cutShort(value, MAX_QUOTED_LENGTH)));
}

/** Passes on a library's message, which may hold any of the input. */
export const reported = (message: string): string =>
  visible(cutShort(message, 2 * MAX_QUOTED_LENGTH));

const cutShort = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

const visible = (text: string): string =>
  text.replace(
    /(?! )[\p{Cc}\p{Cf}\p{Z}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** "a, b or c". */
export const oneOf = (items: readonly (string | number | boolean)[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map(String));
