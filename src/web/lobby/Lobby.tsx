import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { seatsOf, type Game, type Seat } from '../../engine/game.ts';
import { onShelf } from '../../games/boards.ts';
import type { Snapshot } from '../../table/messages.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { ask } from '../table/requests.ts';
import { ClockChoice } from '../company/ClockChoice.tsx';
import { NameField } from '../frame/NameField.tsx';
import { signIn } from '../guest.ts';
import { useAction } from '../use-action.ts';
import { Invite } from './Invite.tsx';
import { Seats } from './Seats.tsx';
import { TableOptions, TableSize } from './TableOptions.tsx';
import { Teams } from './Teams.tsx';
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
  const { Cover, quickBots } = onShelf(game.id);
  const { id } = snapshot;
  const you = snapshot.seats.find((seat) => seat?.you);
  const host = snapshot.seats.find((seat) => seat?.host);
  const teams = game.teams?.(snapshot.options);
  const freeSeats = seatsOf(snapshot.seats.length).filter((seat) => !snapshot.seats[seat - 1]);
  const free = freeSeats.length;
  // Teams need more players than most evenings have, so bots make up the numbers.
  const startsWithBots = teams !== undefined && free > 0;
  const needsFriends = Boolean(you) && free > 0;

  const join = async (): Promise<void> => {
    if (!isOnDevice(id)) await signIn();
    await ask(id, 'join');
    if (!you) onJoined();
  };
  const leave = async (): Promise<void> => {
    await ask(id, 'leave');
    navigate('/');
  };
  const configure = (change: object): void => run(() => ask(id, 'configure', change));
  const putBots = async (seats: readonly Seat[], bot: string | null): Promise<void> => {
    for (const seat of seats) await ask(id, 'seatBot', seat, bot);
  };
  const seatBot = (seats: readonly Seat[], bot: string | null): void =>
    run(() => putBots(seats, bot));
  const swap = (...seats: [Seat, Seat]): void => run(() => ask(id, 'swap', seats));
  const start = async (): Promise<void> => {
    await putBots(freeSeats, quickBots[0]!);
    await ask(id, 'start');
  };
  const status = (): string => {
    if (!you?.host && free > 0) return t('lobby.freeSeats', { count: free });
    if (!you?.host) return t(you ? 'lobby.waiting' : 'lobby.full', { name: host?.name });
    if (startsWithBots) return t('lobby.openSeats', { count: free });
    return free > 0 ? t('lobby.fillSeats', { count: free }) : t('lobby.ready');
  };
  const seating = { snapshot, seatBot: you?.host ? seatBot : undefined };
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
          {teams ? <Teams {...seating} teams={teams} swap={swap} /> : <Seats {...seating} />}
          {you && <NameField onRenamed={() => run(join)} />}
        </section>
        {needsFriends && !isOnDevice(id) && <Invite id={snapshot.id} />}
        <section className="card lobby-options">
          <div className="lobby-art">
            <Cover />
          </div>
          <h2>{t('lobby.options')}</h2>
          <TableOptions {...setup} />
          {!isOnDevice(id) && <ClockChoice {...setup} />}
        </section>
        {!needsFriends && !isOnDevice(id) && <Invite id={snapshot.id} />}
      </div>

      <div className="lobby-foot wood">
        <p role="status">{status()}</p>
        {you && (
          <button className="link-button" onClick={() => run(leave)}>
            {t('lobby.leave')}
          </button>
        )}
        {you?.host && (
          <button
            className="button button-gold"
            disabled={startsWithBots ? isBusy : free > 0}
            onClick={() => run(start)}
          >
            {startsWithBots ? t('lobby.startWithBots', { count: free }) : t('lobby.start')}
          </button>
        )}
      </div>
    </main>
  );
}
