import { LineBreaker } from 'linebreak';
import type { Face } from './font-files.ts';
import type { Fonts } from './fonts.ts';

export interface Span {
  readonly text: string;
  readonly face?: Face;
  readonly colour?: string;
  /** The colour of a label behind it, which keeps it on one line. */
  readonly label?: string;
}

/** A line feed begins a new line. */
export type Text = string | readonly (string | Span)[];

export interface Style {
  readonly size: number;
  readonly face?: Face;
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
  /** Halfway down its box, and not at the top. */
  readonly isMiddle?: boolean;
}

/** Neighbouring characters of one span that share a font. */
export interface Run {
  readonly text: string;
  readonly font: string;
  readonly span: Span;
}

/** What a line may end after. Its widths are at a size of 1. */
interface Word {
  /** A run for each. */
  readonly characters: readonly Run[];
  /** Without the space after it, and with. */
  readonly inked: number;
  readonly advance: number;
}

export const LEADING = 1.3;

/** Such as joiners and variation selectors, which no font need have. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(UNSEEN, '')
    .replace(/[^\S\n\u00a0]/g, ' ');

function joined(runs: readonly Run[]): Run[] {
  const merged: Run[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last?.font !== run.font || last.span !== run.span) merged.push(run);
    else merged[merged.length - 1] = { ...run, text: last.text + run.text };
  }
  return merged;
}

const trimmed = (characters: readonly Run[]): Run[] =>
  characters.slice(0, characters.findLastIndex(({ text }) => !/[ \n]/.test(text)) + 1);

/** Unicode would allow a break inside a label, and inside a range such as 1–2. */
const staysWith = (before: Run, after: Run): boolean =>
  (before.span === after.span && before.span.label !== undefined) ||
  /–\d/.test(before.text + after.text);

/** Breaks text into lines by Unicode's rules, so that no Chinese line begins with a full stop. */
export class Typesetter {
  readonly #fonts: Fonts;
  readonly #measured = new Map<string, Word[]>();

  constructor(fonts: Fonts) {
    this.#fonts = fonts;
  }

  linesOf(text: Text, width: number, style: Style): Run[][] {
    return this.#wrap(text, width, style).map((line) =>
      joined(trimmed(line.flatMap(({ characters }) => characters))),
    );
  }

  heightOf(text: Text, width: number, style: Style): number {
    return this.#wrap(text, width, style).length * style.size * LEADING;
  }

  /** At a size of 1. */
  widthOf(runs: readonly Run[]): number {
    return joined(runs).reduce((sum, { text, font }) => sum + this.#fonts.widthOf(text, font), 0);
  }

  #wrap(text: Text, width: number, { size, face = 'text' }: Style): Word[][] {
    const room = width / size;
    const words = this.#wordsOf(text, face).flatMap((word) =>
      word.inked > room ? word.characters.map((character) => this.#measure([character])) : word,
    );
    const lines: Word[][] = [[]];
    let used = 0;
    for (const word of words) {
      if (used > 0 && used + word.inked > room) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)!.push(word);
      used += word.advance;
    }
    return lines;
  }

  #measure(characters: readonly Run[]): Word {
    const endsLine = characters.at(-1)!.text === '\n';
    const advance = endsLine ? Infinity : this.widthOf(characters);
    return { characters, advance, inked: this.widthOf(trimmed(characters)) };
  }

  /** A text is tried at several sizes, and measured only once. */
  #wordsOf(text: Text, face: Face): Word[] {
    const key = face + JSON.stringify(text);
    if (!this.#measured.has(key)) {
      this.#measured.set(
        key,
        this.#split(text, face).map((word) => this.#measure(word)),
      );
    }
    return this.#measured.get(key)!;
  }

  #split(text: Text, face: Face): Run[][] {
    const spans = [text]
      .flat()
      .map((span): Span => (typeof span === 'string' ? { text: span } : span));
    const characters = spans.flatMap((span) =>
      [...tidy(span.text)].map((character) => ({
        text: character,
        font: this.#fonts.fontFor(character === '\n' ? ' ' : character, span.face ?? face),
        span,
      })),
    );
    const words: Run[][] = [];
    let next = 0;
    for (const { substring } of new LineBreaker(characters.map((run) => run.text).join(''))) {
      const isJoined = next > 0 && staysWith(characters[next - 1]!, characters[next]!);
      const word = characters.slice(next, (next += [...substring].length));
      if (isJoined) words.at(-1)!.push(...word);
      else if (word.length > 0) words.push(word);
    }
    return words;
  }
}
