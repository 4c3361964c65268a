import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../api.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { showProblem } from '../frame/problems.ts';
import type { Arrival } from '../go-to-table.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { forgetTable, rememberTable } from '../open-tables.ts';
import { GameScreen } from './GameScreen.tsx';
import { nameOf } from './players.ts';
import { Session, type SessionState } from './session.ts';
import { TopBar } from './TopBar.tsx';
import './table.css';

export default function TablePage({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const [session] = useState(() => new Session(id));
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { snapshot, board, playback, failure, isOffline } = state;
  const isStarting = useStartOnArrival(id, snapshot?.started);
  useWayBack(id, state);

  if (failure) return <DeadEnd code={failure} />;
  return (
    <div className="table-page">
      {snapshot && board && !playback && !isStarting && (
        <>
          <TopBar snapshot={snapshot} board={board} />
          <Lobby snapshot={snapshot} game={board.game} onJoined={session.reconnect} />
        </>
      )}
      {snapshot && board && playback && (
        <GameScreen
          session={session}
          snapshot={snapshot}
          board={board}
          playback={playback}
          standing={state.standing}
          canMove={!isOffline && !state.isSending}
        />
      )}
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
    api('POST', `/tables/${id}/start`).catch((error: unknown) => {
      showProblem(error);
      setWanted(false);
    });
  }, [id, isWanted, started]);
  return isWanted;
}

/** Lets the home page lead back here, for as long as there is a game to come back to. */
function useWayBack(id: string, { snapshot, playback, failure }: SessionState): void {
  const { t } = useTranslation();
  const isGone = playback?.position.over === true || failure === 'no-such-table';
  useEffect(() => {
    if (isGone || snapshot?.seats.every((seat) => !seat?.you)) return forgetTable(id);
    if (!snapshot) return;
    const others = snapshot.seats.filter((seat) => seat && !seat.you);
    const { game } = snapshot;
    const company = others.map((seat) => nameOf(t, game, seat!));
    rememberTable({ id, game, company: [...new Set(company)] });
  }, [id, isGone, snapshot, t]);
}
