import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { ownSeatsIn } from '../table/players.ts';
import type { Session } from '../table/session.ts';
import { isRunning } from './attendance.ts';
import { GameBanner } from './news/GameBanner.tsx';
import { QueueBanner } from './news/QueueBanner.tsx';
import { SeatClaim } from './news/SeatClaim.tsx';
import { useReturn } from './news/use-return.ts';
import { NoticeToasts } from './NoticeToasts.tsx';
import { useSeatKey } from './seat-link.ts';
import './news/news.css';

interface TableNewsProps {
  session: Session;
  snapshot: Snapshot;
}

/** All that the table has to say or ask, apart from the game. */
export function TableNews({ session, snapshot }: TableNewsProps): ReactNode {
  const { isOffline = false } = session.getState();
  const [seatKey, forgetKey] = useSeatKey();
  useReturn(snapshot, isOffline);

  const onClaimed = (): void => {
    session.reconnect();
    forgetKey();
  };
  return (
    <div className="table-news">
      <Suspense>
        <Banners session={session} snapshot={snapshot} />
        {seatKey !== undefined && (
          <SeatClaim key={seatKey} {...{ snapshot, seatKey, onClaimed }} onClose={forgetKey} />
        )}
      </Suspense>
      <NoticeToasts snapshot={snapshot} />
    </div>
  );
}

function Banners({ session, snapshot }: TableNewsProps): ReactNode {
  const { t } = useTranslation('company');
  const { board, playback } = session.getState();
  const mayQueue = ownSeatsIn(snapshot).length === 0 && !snapshot.rematch;
  if (!board || !playback) return null;
  return (
    <section className="banners" aria-label={t('news.label')}>
      {isRunning(snapshot) && (
        <GameBanner snapshot={snapshot} board={board} view={playback.scene.view} />
      )}
      {mayQueue && <QueueBanner snapshot={snapshot} onQueued={session.reconnect} />}
    </section>
  );
}
