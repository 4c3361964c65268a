import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TableNews } from '../company/TableNews.tsx';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { GameScreen } from './GameScreen.tsx';
import { Session } from './session.ts';
import { TopBar } from './TopBar.tsx';
import { useArrival } from './use-arrival.ts';
import './table.css';

export default function TablePage({ id }: { id: string }): ReactNode {
  // These words load now, so that neither a hint nor the ending waits for them.
  const { t } = useTranslation(['parlour', 'evening', 'hint']);
  const [session] = useState(() => new Session(id));
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { snapshot, board, playback, failure, isOffline = false, isSending = false } = state;
  const isPassingThrough = useArrival(id, snapshot);

  if (failure) return <DeadEnd code={failure} />;
  return (
    <div className="table-page">
      {snapshot && board && !snapshot.started && !isPassingThrough && (
        <>
          <TopBar snapshot={snapshot} board={board} />
          <Lobby snapshot={snapshot} game={board.game} onSignedIn={session.reconnect} />
        </>
      )}
      {snapshot && board && playback && (
        <GameScreen
          session={session}
          snapshot={snapshot}
          timedAt={state.timedAt!}
          board={board}
          playback={playback}
          standing={state.standing}
          isOffline={isOffline}
          isSending={isSending}
        />
      )}
      {snapshot && <TableNews session={session} snapshot={snapshot} />}
      <div role="status">
        {isOffline && <p className="toast reconnecting">{t('reconnecting')}</p>}
      </div>
    </div>
  );
}
