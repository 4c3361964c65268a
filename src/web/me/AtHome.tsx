// What the home page shows of the guest's tables.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Icon } from '../../ui/Icon.tsx';
import { Spoken } from '../../ui/Spoken.tsx';
import { useMyTables } from './my-tables.ts';
import { Ticket } from './Ticket.tsx';
import { isPressing } from './urgency.ts';
import './at-home.css';

const MAX_SHOWN = 3;

export function HomeLinks(): ReactNode {
  const { t } = useTranslation('me');
  const count = useMyTables().tables.filter(isPressing).length;
  return (
    <nav className="home-links">
      <Link href="/me">
        <Icon name="trophy" />
        {t('title')}
        {count > 0 && (
          <b>
            <Spoken text={t('waiting', { count })}>{count}</Spoken>
          </b>
        )}
      </Link>
      <Link href="/join">
        <Icon name="qr" />
        {t('join')}
      </Link>
      <Link href="/replay">
        <Icon name="replay" />
        {t('watchRecord')}
      </Link>
      <Link href="/workshop">
        <Icon name="pencil" />
        {t('workshop')}
      </Link>
    </nav>
  );
}

export function PressingTables(): ReactNode {
  const { t } = useTranslation('me');
  const { tables } = useMyTables();
  if (tables.length === 0) return null;
  return (
    <ul className="home-tickets" aria-label={t('inPlay')}>
      {tables.slice(0, MAX_SHOWN).map((table) => (
        <Ticket key={table.id} table={table} isBrief />
      ))}
    </ul>
  );
}
