import type { ReactNode } from 'react';
import type { Mark } from '../../lab/review/scores.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Rating } from './findings.ts';
import './badge.css';

/** As chess books have them, from the slightest up. */
export const SIGNS: Readonly<Record<Mark, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export const MARKS_IN_ORDER = Object.keys(SIGNS) as Mark[];

/** A rating as a colour and a sign. Its words are always beside it. */
export function Badge({ rating }: { rating: Rating | 'answer' }): ReactNode {
  return (
    <span className="rating-badge" data-rating={rating} aria-hidden>
      {rating in SIGNS ? (
        SIGNS[rating as Mark]
      ) : (
        <Icon name={rating === 'answer' ? 'bulb' : 'check'} />
      )}
    </span>
  );
}
