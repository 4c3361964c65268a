// What to make of what someone has typed.
import type { Range } from '../../engine/editions/limits.ts';

export const within = (value: number, [least, most]: Range): number =>
  Math.min(Math.max(value, least), most);

/** The nearest number in range, from any keyboard's digits and signs, if there is a number. */
export function typedNumber(text: string, range: Range): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/[−–]/, '-')
    .replace(/[\s$%]/g, '');
  // Adding zero turns −0 into 0.
  return /^[+-]?\d+$/.test(plain) ? within(Number(plain) + 0, range) : undefined;
}

/** One line that an edition takes as a name, or nothing. */
export const typedName = (text: string): string | undefined =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_C}]/gu, ' ').trim() || undefined;
