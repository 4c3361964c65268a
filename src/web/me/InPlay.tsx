import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';
import { refreshMyTables, useMyTables } from './my-tables.ts';
import { Ticket } from './Ticket.tsx';
import { ownAbsence, peopleElsewhere, type MyTable } from './urgency.ts';
import { gameAndCompany } from './wording.ts';

type WayOut = 'leave' | 'resign' | 'abandon';

function wayOutOf(table: MyTable): WayOut {
  if (table.stage === 'lobby') return 'leave';
  // With everyone round one device, to resign would hand someone a win or leave the game open.
  const isShared = table.players.some(({ local }) => local);
  return isShared && peopleElsewhere(table).length === 0 ? 'abandon' : 'resign';
}

function quit({ id, players }: MyTable, way: WayOut): Promise<void> {
  if (way === 'leave') return ask(id, 'leave');
  if (way === 'abandon') return ask(id, 'abandon', true);
  return ask(id, 'resign', players.findIndex(({ you }) => you) + 1);
}

/** All the guest's unfinished tables. */
export function InPlay(): ReactNode {
  const { t } = useTranslation('me');
  const { tables, server } = useMyTables();
  const [quitting, setQuitting] = useState<string>();
  const doomed = tables.find(({ id }) => id === quitting);

  return (
    <section className="me-part">
      <h2>{t('inPlay')}</h2>
      {server === 'unreachable' && <p role="status">{t('unreachable')}</p>}
      {server === 'reached' && tables.length === 0 && (
        <div className="me-empty">
          <p>{t('noTables')}</p>
          <Link className="button button-gold" href="/">
            {t('pickGame')}
          </Link>
        </div>
      )}
      {tables.length > 0 && (
        <ul className="me-tickets">
          {tables.map((table) => (
            <Ticket key={table.id} table={table}>
              {ownAbsence(table) !== 'resigned' && (
                <IconButton
                  icon={table.stage === 'lobby' ? 'door' : 'flag'}
                  label={t(`quit.${wayOutOf(table)}.label`, { table: gameAndCompany(t, table) })}
                  onClick={() => setQuitting(table.id)}
                />
              )}
            </Ticket>
          ))}
        </ul>
      )}
      {doomed && <QuitDialog table={doomed} onClose={() => setQuitting(undefined)} />}
    </section>
  );
}

function QuitDialog({ table, onClose }: { table: MyTable; onClose: () => void }): ReactNode {
  const { t } = useTranslation('me');
  const [run, isBusy] = useAction();
  const way = wayOutOf(table);
  const confirm = (): void =>
    run(() =>
      quit(table, way).finally(() => {
        refreshMyTables();
        onClose();
      }),
    );

  return (
    <Dialog title={t(`quit.${way}.title`)} onClose={onClose}>
      <p>
        <b>{gameAndCompany(t, table)}</b>
      </p>
      <p>{t(`quit.${way}.effect`)}</p>
      <div className="button-row">
        <button className="button" data-autofocus onClick={onClose}>
          {t('quit.stay')}
        </button>
        <button className="button button-gold" disabled={isBusy} onClick={confirm}>
          {t(`quit.${way}.confirm`)}
        </button>
      </div>
    </Dialog>
  );
}
