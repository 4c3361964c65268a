import type { Language } from '../engine/language.ts';

/** Each in its own language, so that its readers can find it. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
  nb: 'Norsk',
};

function languageOf(tag: string): Language | undefined {
  if (/^en\b/i.test(tag)) return 'en';
  if (/^(nb|nn|no)\b/i.test(tag)) return 'nb';
  if (!/^(zh|yue)\b/i.test(tag)) return undefined;
  return /hant|^yue$|-(tw|hk|mo)\b/i.test(tag) && !/hans/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** The first of a browser's languages that we have. */
export const pickLanguage = (tags: readonly string[]): Language =>
  tags.map(languageOf).find(Boolean) ?? 'en';
