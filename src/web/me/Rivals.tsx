import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Results } from '../../table/results.ts';
import { Spoken } from '../../ui/Spoken.tsx';
import './scorepad.css';

const SHOWN_AT_FIRST = 6;

export function Rivals({ rivals }: Pick<Results, 'rivals'>): ReactNode {
  const { t } = useTranslation('me');
  const [showsAll, setShowsAll] = useState(false);
  if (rivals.length === 0) return null;
  const shown = showsAll ? rivals : rivals.slice(0, SHOWN_AT_FIRST);

  return (
    <section className="card scorepad">
      <h2>{t('rivals.title')}</h2>
      <ul>
        {shown.map(({ key, name, played, won, lost }) => (
          <li key={key} className="rival">
            <span className="rival-side">{t('rivals.you')}</span>
            <strong>
              <Spoken text={t('rivals.score', { won, lost })}>
                {won} – {lost}
              </Spoken>
            </strong>
            <span className="rival-side one-line">{name}</span>
            <span className="rival-rope" aria-hidden>
              {[won, played - won - lost, lost].map((share, index) => (
                <i key={index} hidden={share === 0} style={{ flexGrow: share }} />
              ))}
            </span>
            <small className="hint">{t('rivals.games', { count: played })}</small>
          </li>
        ))}
      </ul>
      {shown.length < rivals.length && (
        <button className="link-button" onClick={() => setShowsAll(true)}>
          {t('more')}
        </button>
      )}
    </section>
  );
}
