// A bot's name changes with the language, and a review takes too long to be done again for that.
// So the coach is given a stand-in for each name: a character that no text has.
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language.ts';

const BEFORE_FIRST = 0xe000;
const STAND_INS = /[\ue001-\ue0ff]/g;

export const standInFor = (seat: Seat): string => String.fromCharCode(BEFORE_FIRST + seat);

export function withNames(phrase: Phrase, names: readonly string[]): Phrase {
  const nameFor = (mark: string): string => names[mark.charCodeAt(0) - BEFORE_FIRST - 1]!;
  return JSON.parse(JSON.stringify(phrase), (_, value: unknown) =>
    typeof value === 'string' ? value.replace(STAND_INS, nameFor) : value,
  ) as Phrase;
}
