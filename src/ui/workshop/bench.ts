import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Options } from '../../engine/game.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { say, type Catalogue, type Language, type Phrase } from '../../engine/language.ts';
import type { IconName } from '../Icon.tsx';

/** How often a character's team won when the lab last ran, which may be some changes ago. */
export interface Measured {
  readonly id: string;
  readonly interval: readonly [low: number, high: number];
  /** Set if chance does not explain it. */
  readonly flagged: boolean;
}

export interface EditorProps<E extends Edition> {
  readonly edition: E;
  readonly measured?: readonly Measured[];
  /** Changes in a row with the same `gesture`, such as the letters of a name, are undone as one. */
  readonly onChange: (edition: E, gesture?: string) => void;
  /** Opens the sandbox with this character to play. */
  readonly onTry?: (character: string) => void;
}

/** One tab of the workshop. Its name is `parts.<id>` in the bench's words. */
export interface Part<E extends Edition> {
  readonly id: string;
  readonly icon: IconName;
  /** What it edits, so that its tab can show that something there has changed. */
  readonly fields: readonly (keyof E)[];
  Editor(props: EditorProps<E>): ReactNode;
}

/** A game's part of the workshop. Its words come whole, so that it loads as one file. */
export interface Bench<E extends Edition = Edition> {
  readonly parts: readonly Part<E>[];
  readonly words: Readonly<Record<Language, Catalogue>>;
  /** The table's options without which some of an edition's changes would never come into play. */
  optionsFor?(edition: E): Options;
}

/** Forgets a bench's type. The frame only ever hands it its own game's editions. */
export const anyBench = <E extends Edition>(bench: Bench<E>): Bench => bench as unknown as Bench;

export const benchWordsOf = (game: string): string => `workshop/${game}`;

export type Words = (text: string | Phrase, values?: Phrase['values']) => string;

/** Translates from the bench's words, or else the game's. */
export function useBenchWords(game: string): Words {
  const { t } = useTranslation([benchWordsOf(game), game], { nsMode: 'fallback' });
  return (text, values) => say(t, typeof text === 'string' ? { key: text, values } : text);
}
