import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../engine/game.ts';
import { onShelf } from '../../games/boards.ts';
import type { Snapshot } from '../../table/messages.ts';
import { cssVariables } from '../../ui/css.ts';
import { EditionOnTv } from '../edition/late.tsx';
import { QrCode } from '../frame/QrCode.tsx';
import { freeSeatsIn } from '../lobby/table-size.ts';
import type { Invitation } from './invitation.ts';
import { RoomCode, WithAddress } from './RoomCode.tsx';
import { TvSeats } from './TvSeats.tsx';
import { TvTally } from './TvTally.tsx';
import './tv-lobby.css';

interface TvLobbyProps {
  snapshot: Snapshot;
  game: Game;
  invitation: Invitation | null | undefined;
}

export function TvLobby({ snapshot, game, invitation }: TvLobbyProps): ReactNode {
  const { t } = useTranslation(['parlour', 'tv']);
  const { Cover, boxColour } = onShelf(game.id);
  const { seats, latecomers, tally, past, edition } = snapshot;

  const status = (): string => {
    const names = seats.flatMap((seat) => (seat?.expected ? seat.name : []));
    const free = freeSeatsIn(snapshot).length;
    const host = seats.find((seat) => seat?.host);
    if (names.length > 0) return t('tv:lobby.expecting', { names });
    if (free > 0) return t('lobby.freeSeats', { count: free });
    return host ? t('lobby.waiting', { name: host.name }) : t('lobby.deserted');
  };

  return (
    <main className="tv-lobby">
      <header className="tv-title">
        <div className="tv-box" style={cssVariables({ '--side': boxColour })}>
          <Cover />
        </div>
        <div>
          <h1>{t('title', { ns: game.id })}</h1>
          {past === undefined && !edition && <p>{t('tagline', { ns: game.id })}</p>}
          {past !== undefined && (
            <p>
              {t('fromPosition.title')} <small>{t('fromPosition.hint')}</small>
            </p>
          )}
          <EditionOnTv game={game.id} edition={edition} />
        </div>
      </header>

      <div className="tv-company">
        <TvSeats snapshot={snapshot} teams={game.teams?.(snapshot.options)} />
        <TvTally tally={tally} />
      </div>

      <section className="tv-invite">
        {invitation === null && <p>{t('invite.unreachable')}</p>}
        {invitation && (
          <>
            <h2>{t('tv:join.scan')}</h2>
            <QrCode text={invitation.link} label={t('invite.code')} />
            <p>
              <WithAddress text="join.orType" url={invitation.joinPage} />
            </p>
            <RoomCode code={invitation.code} />
          </>
        )}
      </section>

      <div className="tv-status wood" role="status">
        <p className="one-line">{status()}</p>
        {latecomers.length > 0 && (
          <p className="one-line">
            {t('tv:lobby.latecomers', { names: latecomers.map(({ name }) => name) })}
          </p>
        )}
      </div>
    </main>
  );
}
