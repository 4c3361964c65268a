// The build copies these files from Fontsource, whose packages cut each font up by script.
import { LANGUAGES, type Language } from '../engine/language.ts';

export const FACES = ['text', 'bold', 'display'] as const;
export type Face = (typeof FACES)[number];

interface FontFile {
  readonly family: string;
  readonly name: string;
}

const filesOf = (family: string, weight: number, parts: readonly string[]): FontFile[] =>
  parts.map((part) => ({ family, name: `${family}-${part}-${weight}-normal.woff` }));

const nunito = (weight: number): FontFile[] =>
  filesOf('nunito', weight, ['latin', 'latin-ext', 'vietnamese', 'cyrillic']);

function chinese(weight: number, language: Language): FontFile[] {
  // The numbered parts have the punctuation, arrows and stars that the whole script's file lacks.
  const parts = ['chinese-traditional', '119', '118', '115', '112', '111'];
  const traditional = filesOf('noto-sans-tc', weight, parts);
  const simplified = filesOf('noto-sans-sc', weight, ['chinese-simplified']);
  return language === 'zh-Hans' ? [...simplified, ...traditional] : [...traditional, ...simplified];
}

/** Where to look for a character, in order. */
export function fontFilesFor(face: Face, language: Language): FontFile[] {
  if (face === 'text') return [...nunito(500), ...chinese(400, language)];
  const bold = [...nunito(800), ...chinese(700, language)];
  return face === 'bold' ? bold : [...filesOf('fraunces', 800, ['latin', 'latin-ext']), ...bold];
}

export const ALL_FONT_FILES = FACES.flatMap((face) => fontFilesFor(face, LANGUAGES[0]));
