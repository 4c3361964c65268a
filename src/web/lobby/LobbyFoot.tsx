import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Game } from '../../engine/game.ts';
import { onShelf } from '../../games/boards.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { signIn } from '../guest.ts';
import { isHost, nameOf } from '../table/players.ts';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';
import { freeSeatsIn } from './table-size.ts';

interface LobbyFootProps {
  snapshot: Snapshot;
  game: Game;
  /** Only a host has it, at a full table that can take another person. */
  makeRoom: (() => Promise<void>) | undefined;
  onSignedIn: () => void;
}

/** What the lobby waits for, and the way in, out or on. */
export function LobbyFoot({ snapshot, game, makeRoom, onSignedIn }: LobbyFootProps): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [run, isBusy] = useAction();
  const { id, seats, latecomers, starter } = snapshot;
  const isSeated = seats.some((seat) => seat?.you);
  const isWaiting = latecomers.some(({ you }) => you);
  const count = freeSeatsIn(snapshot).length;
  // Teams need more players than most evenings have, so bots make up the numbers.
  const startsWithBots = game.teams !== undefined && count > 0;

  const leave = async (): Promise<void> => {
    await ask(id, 'leave');
    navigate('/');
  };
  const start = async (): Promise<void> => {
    const [bot] = onShelf(game.id).quickBots;
    for (const seat of freeSeatsIn(snapshot)) await ask(id, 'seatBot', seat, bot!);
    await ask(id, 'start');
  };
  const queue = async (): Promise<void> => {
    await signIn();
    await ask(id, 'queue', !isWaiting);
    onSignedIn();
  };

  const status = (): string => {
    const names = seats.flatMap((seat) => (seat?.expected && !seat.you ? seat.name : []));
    if (isSeated && names.length > 0) return t('lobby.expecting', { names });
    if (isHost(snapshot)) return statusForHost();
    if (count > 0) return t('lobby.freeSeats', { count });
    if (!isSeated) return t(isWaiting ? 'lobby.queued' : 'lobby.full');
    return t('lobby.waiting', { name: seats.find((seat) => seat?.host)?.name });
  };
  const statusForHost = (): string => {
    if (count > 0) return t(startsWithBots ? 'lobby.openSeats' : 'lobby.fillSeats', { count });
    if (snapshot.past !== undefined) return t('fromPosition.ready');
    if (starter === null) return t('lobby.ready');
    return t('lobby.readyFor', { name: nameOf(t, game.id, seats[starter - 1]!) });
  };

  return (
    <div className="lobby-foot wood">
      {makeRoom && latecomers[0] && (
        <button
          className="button button-cream lobby-room"
          disabled={isBusy}
          onClick={() => run(makeRoom)}
        >
          <Icon name="plus" />
          <span className="one-line">{t('lobby.makeRoom', { name: latecomers[0].name })}</span>
        </button>
      )}
      <p role="status">{status()}</p>
      {isSeated && (
        <button className="link-button" onClick={() => run(leave)}>
          {t('lobby.leave')}
        </button>
      )}
      {!isSeated && count === 0 && (
        <button
          className={isWaiting ? 'link-button' : 'button button-gold'}
          disabled={isBusy}
          onClick={() => run(queue)}
        >
          {t(isWaiting ? 'lobby.unqueue' : 'lobby.queue')}
        </button>
      )}
      {isHost(snapshot) && (
        <button
          className="button button-gold"
          disabled={startsWithBots ? isBusy : count > 0}
          onClick={() => run(start)}
        >
          {startsWithBots ? t('lobby.startWithBots', { count }) : t('lobby.start')}
        </button>
      )}
    </div>
  );
}
