// What the tuner did and how well, as plain text for a terminal.
import type { Edition } from '../../engine/editions/editions.ts';
import { catalogueIn } from '../../engine/language.ts';
import { SIGNS } from '../report/summary.ts';
import type { Words } from '../report/words.ts';
import type { Interval } from '../stats/estimate.ts';
import type { Verdict } from './verdicts.ts';

export const catalogue = catalogueIn({
  en: () => import('./locales/en.ts'),
  'zh-Hant': () => import('./locales/zh-Hant.ts'),
  'zh-Hans': () => import('./locales/zh-Hans.ts'),
  nb: () => import('./locales/nb.ts'),
});

interface Tuning {
  /** Of the search alone. */
  readonly games: number;
  readonly file: string;
  readonly edition: Edition;
  /** Each changed card, as it read and as it reads. */
  readonly changes: readonly { readonly before: string; readonly after: string }[];
  readonly target: Interval;
  /** None if it was stopped before the confirmation. */
  readonly characters: readonly Verdict[];
}

/** Only numbers change, so the differences one way pair off with those the other way. */
export function changesInWords(start: Edition, tuned: Edition, words: Words): Tuning['changes'] {
  const before = words.editions.differences(start, tuned);
  return words.editions.differences(tuned, start).map((after, at) => {
    return { before: words.say(before[at]!), after: words.say(after) };
  });
}

function changeLines({ changes, games }: Tuning, words: Words): string[] {
  const values = { count: changes.length, games: words.games(games) };
  if (changes.length === 0) return [words.t('tuning.unchanged', values)];
  const pairs = changes.flatMap(({ before, after }) => ['', `  − ${before}`, `  + ${after}`]);
  return [words.t('tuning.changed', values), ...pairs];
}

function rateLines({ characters }: Tuning, words: Words): string[] {
  const column = (texts: string[]): string[] => {
    const width = Math.max(...texts.map(({ length }) => length));
    return texts.map((text) => text.padEnd(width));
  };
  const before = column(characters.map((one) => (one.before ? words.rate(one.before) : '')));
  const arrow = before[0] && ' → ';
  const after = column(characters.map((one) => words.rate(one.after)));
  // Names come last, since a Chinese one is wider than its length.
  return characters.map(({ name, isInside, isSure }, at) => {
    const sign = SIGNS[!isSure ? 'unsure' : isInside ? 'clear' : 'alarm'];
    return `  ${sign} ${before[at]}${arrow}${after[at]}  ${words.say(name)}`;
  });
}

function verdictLines({ characters, target }: Tuning, words: Words): string[] {
  const outside = characters.filter(({ isInside }) => !isInside);
  const unsure = characters.filter(({ isSure }) => !isSure).length;
  const [low, high] = [words.percent(target[0]), words.percent(target[1])];
  const inside = characters.length - outside.length;
  const names = outside.map(({ name }) => name);
  return [
    words.t('tuning.inside', { inside, all: characters.length, low, high }),
    ...(outside.length > 0 ? [words.t('tuning.outside', { names })] : []),
    ...(unsure > 0 ? [words.t('tuning.unsure', { count: unsure })] : []),
  ];
}

export function summaryOfTuning(tuning: Tuning, words: Words): string {
  const confirmation =
    tuning.characters.length === 0
      ? [words.t('tuning.unconfirmed')]
      : [words.t('tuning.rates'), ...rateLines(tuning, words), '', ...verdictLines(tuning, words)];
  const saved = words.t('tuning.saved', { file: tuning.file });
  return [...changeLines(tuning, words), '', ...confirmation, '', saved].join('\n');
}
