import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NoticeToasts } from '../company/NoticeToasts.tsx';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { usePageTitle } from '../me/title.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { Session, type SessionState } from '../table/session.ts';
import { TalkBubbles } from '../talk/TalkBubbles.tsx';
import { useInvitation } from './invitation.ts';
import { useTvViewport, useWakeLock } from './screen.ts';
import { Tools } from './Tools.tsx';
import { TvGame } from './TvGame.tsx';
import { TvLobby } from './TvLobby.tsx';
import { useFollowGroup } from './use-follow-group.ts';
import '../table/table.css';
import './tv.css';

/** A table for the whole room to look at. It shows only what is public, and needs no input. */
export default function TvPage({ id }: { id: string }): ReactNode {
  // A game that is kept on this device has no public line, and no phone can reach it.
  return isOnDevice(id) ? <DeadEnd code="no-such-table" /> : <Watching id={id} />;
}

function Watching({ id }: { id: string }): ReactNode {
  // With every text loaded first, the screen never goes blank in the middle of a game.
  useTranslation(['tv', 'evening', 'company']);
  const [session] = useState(() => new Session(id, { isPublic: true }));
  const state = useSyncExternalStore(session.subscribe, session.getState);
  return state.failure ? <DeadEnd code={state.failure} /> : <BigScreen id={id} state={state} />;
}

function BigScreen({ id, state }: { id: string; state: SessionState }): ReactNode {
  const { t } = useTranslation();
  const { snapshot, board, playback, timedAt, isOffline } = state;
  const invitation = useInvitation(id);
  useFollowGroup(state);
  useTvViewport();
  useWakeLock();
  usePageTitle(snapshot ? t('title', { ns: snapshot.game }) : '');

  return (
    <div className="big-screen felt">
      {snapshot && board && !snapshot.started && (
        <TvLobby snapshot={snapshot} game={board.game} invitation={invitation} />
      )}
      {snapshot && board && playback && (
        <TvGame
          timing={{ snapshot, timedAt: timedAt!, isOffline }}
          board={board}
          playback={playback}
          invitation={invitation}
        />
      )}
      {snapshot && <NoticeToasts snapshot={snapshot} />}
      {snapshot && board && <TalkBubbles snapshot={snapshot} board={board} />}
      <Tools />
      <div role="status">
        {isOffline && <p className="toast reconnecting">{t('reconnecting')}</p>}
      </div>
    </div>
  );
}
