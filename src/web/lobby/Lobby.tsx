import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Game } from '../../engine/game.ts';
import { onShelf } from '../../games/boards.ts';
import type { Snapshot } from '../../table/messages.ts';
import { api } from '../api.ts';
import { NameField } from '../frame/NameField.tsx';
import { signIn } from '../guest.ts';
import { useAction } from '../use-action.ts';
import { Invite } from './Invite.tsx';
import { Seats } from './Seats.tsx';
import { TableOptions, TableSize } from './TableOptions.tsx';
import './lobby.css';

interface LobbyProps {
  snapshot: Snapshot;
  game: Game;
  onJoined: () => void;
}

export function Lobby({ snapshot, game, onJoined }: LobbyProps): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [run, isBusy] = useAction();
  const { Cover } = onShelf(game.id);
  const path = `/tables/${snapshot.id}`;
  const you = snapshot.seats.find((seat) => seat?.you);
  const host = snapshot.seats.find((seat) => seat?.host);
  const free = snapshot.seats.filter((seat) => !seat).length;

  const needsFriends = Boolean(you) && free > 0;

  const join = async (): Promise<void> => {
    await signIn();
    await api('POST', `${path}/join`);
    if (!you) onJoined();
  };
  const leave = async (): Promise<void> => {
    await api('POST', `${path}/leave`);
    navigate('/');
  };
  const configure = (change: object): void => run(() => api('PATCH', path, change));
  const seatBot = (seats: readonly number[], bot: string | null): void =>
    run(async () => {
      for (const seat of seats) await api('PUT', `${path}/seats/${seat}`, { bot });
    });
  const setup = { snapshot, game, configure: you?.host ? configure : undefined };

  return (
    <main className="lobby felt">
      <div className="lobby-cards">
        {!you && free > 0 && (
          <form
            className="card lobby-join"
            onSubmit={(event) => {
              event.preventDefault();
              run(join);
            }}
          >
            <h2>{host ? t('lobby.invitedBy', { name: host.name }) : t('lobby.deserted')}</h2>
            <NameField />
            <button className="button button-gold" disabled={isBusy}>
              {t('lobby.join')}
            </button>
          </form>
        )}
        <section className="card lobby-seats">
          <h2>{t('lobby.players')}</h2>
          <TableSize {...setup} />
          <Seats snapshot={snapshot} seatBot={you?.host ? seatBot : undefined} />
          {you && <NameField onRenamed={() => run(join)} />}
        </section>
        {needsFriends && <Invite id={snapshot.id} />}
        <section className="card lobby-options">
          <div className="lobby-art">
            <Cover />
          </div>
          <h2>{t('lobby.options')}</h2>
          <TableOptions {...setup} />
        </section>
        {!needsFriends && <Invite id={snapshot.id} />}
      </div>

      <div className="lobby-foot wood">
        <p role="status">
          {free > 0 && t(you?.host ? 'lobby.fillSeats' : 'lobby.freeSeats', { count: free })}
          {free === 0 && you?.host && t('lobby.ready')}
          {free === 0 &&
            !you?.host &&
            t(you ? 'lobby.waiting' : 'lobby.full', { name: host?.name })}
        </p>
        {you && (
          <button className="link-button" onClick={() => run(leave)}>
            {t('lobby.leave')}
          </button>
        )}
        {you?.host && (
          <button
            className="button button-gold"
            disabled={free > 0}
            onClick={() => run(() => api('POST', `${path}/start`))}
          >
            {t('lobby.start')}
          </button>
        )}
      </div>
    </main>
  );
}
