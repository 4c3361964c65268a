import type { Named } from '../../../engine/game-lab.ts';
import type { Words } from '../words.ts';

export const QUESTIONS = ['broken', 'fair', 'fun', 'change'] as const;
export type Question = (typeof QUESTIONS)[number];

/** One sentence of a report's lead. */
export interface Finding {
  readonly question: Question;
  /** An `alarm` needs the designer's eye, and `unsure` needs more games. */
  readonly tone: 'alarm' | 'clear' | 'unsure' | 'fact';
  readonly text: string;
  /** The id of one of the result's `records`. */
  readonly record?: string;
}

export type Remark = Omit<Finding, 'question'>;

/** A win rate this near to even is fair enough, even where it is surely not even. */
export const TOLERANCE = 0.03;

/** More findings of a kind than this are only counted, and left to the tables. */
export const MOST_OF_A_KIND = 3;

/** The first few names, and then how many more there are. */
export function someNames(items: readonly Named[], words: Words): string[] {
  const names = items.slice(0, MOST_OF_A_KIND).map(({ name }) => words.say(name));
  const count = items.length - names.length;
  return count > 0 ? [...names, words.t('count.more', { count })] : names;
}

/** Up to two digits, as a guess deserves no more. */
export function roundUp(games: number): number {
  const step = 10 ** Math.max(1, Math.floor(Math.log10(games)) - 1);
  return Math.ceil(games / step) * step;
}
