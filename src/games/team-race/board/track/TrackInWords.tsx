import { memo, type ReactNode } from 'react';
import type { Edition } from '../../edition/types.ts';
import { printedAt } from '../describe.ts';
import { useWords } from '../use-words.ts';

/** What is printed on the track, for a screen reader. */
export const TrackInWords = memo(function TrackInWords({
  track,
  exactFinish,
}: Pick<Edition, 'track' | 'exactFinish'>): ReactNode {
  const t = useWords();
  const squares = Array.from({ length: track.length }, (_, index) => ({
    square: index + 1,
    things: printedAt(track, index + 1, track.length, exactFinish),
  }));
  return (
    <ul className="for-screen-readers">
      {squares
        .filter(({ things }) => things.length > 0)
        .map((values) => (
          <li key={values.square}>{t('track.square', values)}</li>
        ))}
    </ul>
  );
});
