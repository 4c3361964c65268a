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

/** More findings of a kind than this are only counted, and left to the tables. */
export const MOST_OF_A_KIND = 3;

/** Up to two digits, as a guess deserves no more. */
export function roundUp(games: number): number {
  const step = 10 ** Math.max(1, Math.floor(Math.log10(games)) - 1);
  return Math.ceil(games / step) * step;
}
