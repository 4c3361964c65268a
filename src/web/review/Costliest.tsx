import { useState, type ReactNode } from 'react';
import type { Verdict } from '../../lab/review/review.ts';
import type { Viewing } from '../replay/viewing.ts';
import { Badge } from './Badge.tsx';
import { candidateFor } from './findings.ts';
import { HintedTag } from './HintedTag.tsx';
import type { Wording } from './use-wording.ts';
import './costliest.css';

const SHOWN_AT_FIRST = 3;

interface CostliestProps {
  viewing: Viewing;
  words: Wording;
  verdicts: readonly Verdict[];
  /** The one that is being tried. */
  current: Verdict | undefined;
  onTry: (verdict: Verdict) => void;
}

/** It says what was played and what that cost, and never what was better. */
export function Costliest({ viewing, words, verdicts, current, onTry }: CostliestProps): ReactNode {
  const { t, coach, loss } = words;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? verdicts : verdicts.slice(0, SHOWN_AT_FIRST);

  return (
    <>
      <ol className="costliest">
        {shown.map((verdict) => (
          <li key={verdict.index}>
            <button aria-current={verdict === current} onClick={() => onTry(verdict)}>
              <Badge rating={verdict.mark!} />
              <span className="costliest-words">
                <b>{coach(candidateFor(verdict, verdict.played).name)}</b>{' '}
                <small>
                  <span className="for-screen-readers">{t(`marks.${verdict.mark}`)} </span>
                  {t('costliest.cost', {
                    loss: loss(verdict.loss),
                    frame: viewing.film.frameOf(verdict.index),
                  })}{' '}
                  <HintedTag recording={viewing.recording} verdict={verdict} />
                </small>
              </span>{' '}
              <span className="costliest-try">{t('practice.title')}</span>
            </button>
          </li>
        ))}
      </ol>
      {shown.length < verdicts.length && (
        <button className="link-button costliest-more" onClick={() => setShowsAll(true)}>
          {t('costliest.all', { total: verdicts.length })}
        </button>
      )}
    </>
  );
}
