import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TableNews } from '../company/TableNews.tsx';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { showProblem } from '../frame/problems.ts';
import type { Arrival } from '../go-to-table.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { GameScreen } from './GameScreen.tsx';
import { ask } from './requests.ts';
import { Session } from './session.ts';
import { TopBar } from './TopBar.tsx';
import './table.css';

export default function TablePage({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const [session] = useState(() => new Session(id));
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { snapshot, board, playback, failure, isOffline } = state;
  const isStarting = useStartOnArrival(id, snapshot?.started);

  if (failure) return <DeadEnd code={failure} />;
  return (
    <div className="table-page">
      {snapshot && board && !snapshot.started && !isStarting && (
        <>
          <TopBar snapshot={snapshot} board={board} />
          <Lobby snapshot={snapshot} game={board.game} onJoined={session.reconnect} />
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
          canMove={!isOffline && !state.isSending}
        />
      )}
      {snapshot && <TableNews session={session} snapshot={snapshot} />}
      <div role="status">
        {isOffline && <p className="toast reconnecting">{t('reconnecting')}</p>}
      </div>
    </div>
  );
}

/** Whether the lobby should stay hidden, because its game is about to start. */
function useStartOnArrival(id: string, started: boolean | undefined): boolean {
  const [isWanted, setWanted] = useState((history.state as Arrival | null)?.start === true);
  useEffect(() => {
    if (!isWanted || started !== false) return;
    ask(id, 'start').catch((error: unknown) => {
      showProblem(error);
      setWanted(false);
    });
  }, [id, isWanted, started]);
  return isWanted;
}
