// The two ways to lay out a review's parts.
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { Transport } from '../replay/Transport.tsx';
import type { Viewing } from '../replay/viewing.ts';

export interface Parts {
  viewing: Viewing;
  isTrying: boolean;
  isReady: boolean;
  stage: ReactNode;
  note: ReactNode;
  graph: ReactNode;
  standings: ReactNode;
  caveat: ReactNode;
  report: ReactNode;
}

export function SideBySide(parts: Parts): ReactNode {
  const { t } = useTranslation('review');
  return (
    <>
      {parts.note}
      {parts.stage}
      <section className="review-dock wood" aria-label={t('graph.title')}>
        {parts.graph}
        <Transport {...parts.viewing} isKeyless={parts.isTrying}>
          {parts.standings}
        </Transport>
      </section>
      <aside className="review-report" aria-label={t('report')} tabIndex={0}>
        {parts.caveat}
        {parts.report}
      </aside>
    </>
  );
}

/** The report first. It waits out of sight, so that it is found again as it was left. */
export function InTurns(parts: Parts): ReactNode {
  const { viewing, isTrying, isReady, graph } = parts;
  const { t } = useTranslation('review');
  const [isStepping, setStepping] = useState(false);
  const showsBoard = isStepping || isTrying;
  const read = (): void => {
    viewing.projector.pause();
    setStepping(false);
  };

  return (
    <>
      {showsBoard && parts.note}
      {showsBoard && parts.stage}
      {isStepping && !isTrying && (
        <Transport {...viewing}>
          {graph}
          <button
            className="transport-on transport-review"
            aria-label={t('report')}
            autoFocus
            onClick={read}
          >
            <Icon name="graph" />
            <span>{t('report')}</span>
          </button>
        </Transport>
      )}
      <main className="review-report felt" hidden={showsBoard}>
        {isReady && (
          <section className="review-overview">
            <h2>{t('graph.title')}</h2>
            <button className="button button-cream" onClick={() => setStepping(true)}>
              <Icon name="replay" />
              {t('toBoard')}
            </button>
            {graph}
            {parts.standings}
            {parts.caveat}
          </section>
        )}
        {parts.report}
      </main>
    </>
  );
}
