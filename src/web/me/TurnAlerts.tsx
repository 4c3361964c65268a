import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { learnName } from '../guest.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { refreshMyTables, useMyTables } from './my-tables.ts';
import { setTitle } from './title.ts';
import { isPressing, peopleElsewhere, type MyTable } from './urgency.ts';

/** Keeps the guest's tables current on every page, and says when one waits. A TV is nobody's. */
export function TurnAlerts(): ReactNode {
  const [path] = useLocation();
  return /^\/tv(\/|$)/.test(path) ? null : <Alerts path={path} />;
}

const canChangeUnseen = (table: MyTable): boolean =>
  !isOnDevice(table.id) && (table.freeSeats > 0 || peopleElsewhere(table).length > 0);

function Alerts({ path }: { path: string }): ReactNode {
  const { tables } = useMyTables();

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    refreshMyTables();
    addEventListener('online', refreshMyTables, { signal });
    document.addEventListener('visibilitychange', refreshMyTables, { signal });
    return () => leaving.abort();
  }, [path]);

  // With no network, the remembered name will do.
  useEffect(() => void learnName().catch(() => {}), []);

  const waiting = tables.filter((table) => isPressing(table) && path !== `/t/${table.id}`).length;
  useEffect(() => {
    setTitle({ waiting });
    return () => setTitle({ waiting: 0 });
  }, [waiting]);

  const needsSocket = tables.some(canChangeUnseen);
  useEffect(() => {
    if (!needsSocket) return;
    // If the code can't be fetched, the list still catches up on each new page.
    const listening = import('./listen.ts').then(
      ({ listen }) => listen(),
      () => undefined,
    );
    return () => void listening.then((stop) => stop?.());
  }, [needsSocket]);

  useEffect(() => {
    if (!needsSocket || document.hidden) return;
    const isDue = (id: string): boolean =>
      path !== `/t/${id}` && tables.some((table) => table.id === id && table.isWaitingForYou);
    import('./notifications.ts').then(({ keepOnly }) => keepOnly(isDue)).catch(() => {});
  }, [needsSocket, path, tables]);

  return null;
}
