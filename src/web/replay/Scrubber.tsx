import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cssVariables } from '../../ui/css.ts';
import type { Film } from './film.ts';
import { onSliderKey, replayKeys } from './keys.ts';
import type { Viewing } from './viewing.ts';
import './scrubber.css';

/** Past this many turns, their marks would run together. */
const MOST_MARKS = 80;

export function Scrubber(viewing: Viewing): ReactNode {
  const { film, projector, projection } = viewing;
  const { t } = useTranslation('replay');
  const { frame } = projection;
  const { last } = film;
  return (
    <div className="scrubber" style={cssVariables({ '--done': last && frame / last })}>
      <TurnMarks film={film} />
      <input
        type="range"
        max={last}
        value={frame}
        aria-label={t('slider')}
        aria-valuetext={t('countInWords', { frame, last })}
        onChange={({ target }) => projector.seek(target.valueAsNumber)}
        onKeyDown={onSliderKey(replayKeys(viewing))}
      />
    </div>
  );
}

const TurnMarks = memo(function TurnMarks({ film: { frames, last } }: { film: Film }): ReactNode {
  const starts = [...frames.keys()].filter(
    (at) => at > 0 && at < last && frames[at]!.turn !== frames[at - 1]!.turn,
  );
  return (
    <span className="scrubber-track">
      {starts.length <= MOST_MARKS &&
        starts.map((at) => <i key={at} style={{ left: `${(at / last) * 100}%` }} />)}
    </span>
  );
});
