// A designer's name may have a character that no font has, such as an emoji.
import type { Edition } from '../engine/editions/editions.ts';
import type { Fonts } from './fonts.ts';
import { STAND_IN } from './order.ts';
import { tidy } from './typesetter.ts';

interface Printable<E> {
  readonly edition: E;
  /** What became a `STAND_IN`, once each. */
  readonly missing: readonly string[];
}

export function withStandIns<E extends Edition>(edition: E, fonts: Fonts): Printable<E> {
  const missing = new Set<string>();
  // By what a reader takes for one character, so that a flag or a family has one stand-in.
  const segmenter = new Intl.Segmenter();
  const standIn = ({ segment }: Intl.SegmentData): string => {
    if ([...tidy(segment)].every((character) => fonts.has(character))) return segment;
    missing.add(segment);
    return STAND_IN;
  };
  const printable = JSON.parse(JSON.stringify(edition), (field, value: unknown) =>
    field === 'name' && typeof value === 'string'
      ? Array.from(segmenter.segment(value), standIn).join('')
      : value,
  ) as E;
  return { edition: printable, missing: [...missing] };
}
