import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { WithAddress } from './RoomCode.tsx';

/** How to get a table onto a TV. With no `origin` no TV can reach it, but a cable still can. */
export function TvHelp({ id, origin }: { id: string; origin: string | null }): ReactNode {
  const { t } = useTranslation('tv');
  return (
    <details className="invite-tv">
      <summary>
        <Icon name="tv" />
        {t('invite.showOnTv')}
        <Icon name="back" />
      </summary>
      {origin && (
        <p>
          <WithAddress text="invite.onTheTv" url={`${origin}/tv`} />
        </p>
      )}
      <p className="hint">{t('invite.byCasting')}</p>
      <a className="button" href={`/tv/${id}`} target="_blank" rel="noopener">
        <Icon name="expand" />
        {t('invite.open')}
      </a>
    </details>
  );
}
