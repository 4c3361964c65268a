import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Icon } from '../../ui/Icon.tsx';
import { isOnDevice } from '../offline/device-ids.ts';
import { SmallBox } from './SmallBox.tsx';
import { ago, duration, useNow } from './time.ts';
import { isPressing, type MyTable } from './urgency.ts';
import { gameAndCompany, statusOf } from './wording.ts';
import './ticket.css';

interface TicketProps {
  table: MyTable;
  isBrief?: boolean;
  /** What stands on the ticket's stub. */
  children?: ReactNode;
}

/** An unfinished table, and the way back to it. */
export function Ticket({ table, isBrief, children }: TicketProps): ReactNode {
  const { t, i18n } = useTranslation('me');
  const { id, deadline, changedAt, msLeft = Infinity } = table;
  const now = useNow(deadline === undefined ? 30_000 : 1000);

  return (
    <li className={clsx('ticket', isPressing(table) && 'ticket-pressing')}>
      <Link href={`/t/${id}`}>
        <SmallBox game={table.game} />
        <span className="ticket-text">
          <span className="ticket-status">
            <strong className="one-line">{statusOf(t, table)}</strong>
            {deadline !== undefined && (
              <span className="ticket-note">
                <Icon name="clock" />
                {t('table.left', {
                  time: duration(Math.min(msLeft, deadline - now), i18n.language),
                })}
              </span>
            )}
            {isOnDevice(id) && deadline === undefined && isBrief && <OnDevice />}
          </span>
          <span className={clsx(isBrief && 'one-line')}>{gameAndCompany(t, table)}</span>
          {!isBrief && (
            <span className="ticket-status">
              <small>{ago(now - changedAt, i18n.language) ?? t('table.justNow')}</small>
              {table.fromPosition && (
                <span className="ticket-note">
                  <Icon name="replay" />
                  {t('parlour:fromPosition.title')}
                </span>
              )}
              {table.otherEdition && (
                <span className="ticket-note">
                  <Icon name="pencil" />
                  {t('parlour:edition.other')}
                </span>
              )}
              {isOnDevice(id) && <OnDevice />}
            </span>
          )}
        </span>
      </Link>
      {children}
    </li>
  );
}

function OnDevice(): ReactNode {
  const { t } = useTranslation('me');
  return (
    <span className="ticket-note">
      <Icon name="phone" />
      {t('table.onDevice')}
    </span>
  );
}
