import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardModule } from '../../ui/board.ts';
import type { Timing } from '../company/TimeLeft.tsx';
import { EditionBadge } from '../edition/late.tsx';
import { Outcome } from '../evening/Outcome.tsx';
import { QrCode } from '../frame/QrCode.tsx';
import { Announcer } from '../table/Announcer.tsx';
import { Log } from '../table/Log.tsx';
import type { PlaybackState } from '../table/playback.ts';
import { usePlayers } from '../table/players.ts';
import { Awaited } from './Awaited.tsx';
import type { Invitation } from './invitation.ts';
import { RoomCode, WithAddress } from './RoomCode.tsx';
import { TvTally } from './TvTally.tsx';
import './tv-game.css';

interface TvGameProps {
  timing: Timing;
  board: BoardModule;
  playback: PlaybackState;
  invitation: Invitation | null | undefined;
}

const NO_MOVES: readonly never[] = [];

/** The spectator's board, over a band that says whom the table waits for and how to join. */
export function TvGame({ timing, board, playback, invitation }: TvGameProps): ReactNode {
  const { t } = useTranslation('tv');
  const { snapshot } = timing;
  const { scene, position } = playback;
  const players = usePlayers(snapshot, board, scene.view);
  const story = { board, players, edition: snapshot.edition, events: scene.events };
  const titleOf = (game: string): string => t('title', { ns: game });

  return (
    <main className="tv-game" data-version={position.version}>
      <h1 className="for-screen-readers">{titleOf(snapshot.game)}</h1>
      <div className="tv-board" inert>
        <board.Board
          {...scene}
          players={players}
          legal={NO_MOVES}
          play={() => {}}
          log={<Log {...story} />}
          skip={null}
          ending={position.over && <TvTally tally={snapshot.tally} />}
        />
      </div>
      <div className="tv-band wood">
        {position.over ? (
          <div className="tv-result" role="status">
            <Outcome
              snapshot={snapshot}
              players={players}
              headline={board.headline?.(position.view)}
            />
            <p>
              {snapshot.nextGame
                ? t('band.next', { title: titleOf(snapshot.nextGame) })
                : t('band.pickNext')}
            </p>
          </div>
        ) : (
          <Awaited timing={timing} playback={playback} players={players} />
        )}
        {snapshot.past !== undefined && (
          <p className="tv-from-position">{t('parlour:fromPosition.title')}</p>
        )}
        <EditionBadge game={snapshot.game} edition={snapshot.edition} />
        {invitation && (
          <div className="tv-latecomers">
            <p>
              <WithAddress text="join.at" url={invitation.joinPage} />
            </p>
            <RoomCode code={invitation.code} />
            <QrCode text={invitation.link} label={t('invite.code', { ns: 'parlour' })} />
          </div>
        )}
      </div>
      <Announcer {...story} />
    </main>
  );
}
