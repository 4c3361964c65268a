import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { onShelf } from '../../games/boards.ts';
import type { Results } from '../../table/results.ts';
import { Icon } from '../../ui/Icon.tsx';
import { SmallBox } from './SmallBox.tsx';
import { ago, useNow } from './time.ts';
import { gameAndCompany, outcomeOf } from './wording.ts';
import './scorepad.css';

const PAGE = 6;

export function RecentGames({ history }: Pick<Results, 'history'>): ReactNode {
  const { t, i18n } = useTranslation('me');
  const [shown, setShown] = useState(PAGE);
  const now = useNow(30_000);
  if (history.length === 0) return null;

  return (
    <section className="card scorepad">
      <h2>{t('recent.title')}</h2>
      <ul>
        {history.slice(0, shown).map(({ table, verdict }) => (
          <li key={table.id} className="recent-row">
            <Link className="recent-game" href={`/t/${table.id}`}>
              <SmallBox game={table.game} />
              <span className="recent-text">
                <b>{gameAndCompany(t, table)}</b>
                <span className="recent-notes">
                  <span className="verdict" data-verdict={verdict}>
                    {verdict === 'won' && <Icon name="trophy" />}
                    {outcomeOf(t, { table, verdict })}
                  </span>
                  <small className="hint">
                    {ago(now - table.changedAt, i18n.language) ?? t('table.justNow')}
                  </small>
                  {table.fromPosition && (
                    <small className="hint">{t('parlour:fromPosition.title')}</small>
                  )}
                  {table.otherEdition && (
                    <small className="hint">{t('parlour:edition.other')}</small>
                  )}
                </span>
              </span>
            </Link>
            <Link
              className="recent-replay"
              href={`/replay/${table.id}`}
              aria-label={t('recent.replay', { table: gameAndCompany(t, table) })}
            >
              <Icon name="replay" />
              {t('recent.watch')}
            </Link>
            {onShelf(table.game).hasCoach && (
              <Link
                className="recent-replay"
                href={`/review/${table.id}`}
                aria-label={t('recent.reviewOf', { table: gameAndCompany(t, table) })}
              >
                <Icon name="graph" />
                {t('recent.review')}
              </Link>
            )}
          </li>
        ))}
      </ul>
      {history.slice(0, shown).some(({ table }) => table.fromPosition) && (
        <p className="hint">
          <b>{t('parlour:fromPosition.title')}</b> · {t('parlour:fromPosition.hint')}
        </p>
      )}
      {history.slice(0, shown).some(({ table }) => table.otherEdition) && (
        <p className="hint">
          <b>{t('parlour:edition.other')}</b> · {t('parlour:edition.uncounted')}
        </p>
      )}
      {shown < history.length && (
        <button className="link-button" onClick={() => setShown(shown + 2 * PAGE)}>
          {t('more')}
        </button>
      )}
    </section>
  );
}
