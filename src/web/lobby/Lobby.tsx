import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game, Seat } from '../../engine/game.ts';
import { onShelf } from '../../games/boards.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { Reconfiguration } from '../../table/tables.ts';
import { ClockChoice } from '../company/ClockChoice.tsx';
import { GameChoices } from '../evening/GameChoices.tsx';
import { Tally } from '../evening/Tally.tsx';
import { NameField } from '../frame/NameField.tsx';
import { arrival } from '../go-to-table.ts';
import { signIn } from '../guest.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { isHost } from '../table/players.ts';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';
import { AddLocal } from './AddLocal.tsx';
import { Invite } from './Invite.tsx';
import { LobbyFoot } from './LobbyFoot.tsx';
import { Seats } from './Seats.tsx';
import { freeSeatsIn, roomForOneMore } from './table-size.ts';
import { TableOptions, TableSize } from './TableOptions.tsx';
import { Teams } from './Teams.tsx';
import './lobby.css';

interface LobbyProps {
  snapshot: Snapshot;
  game: Game;
  onSignedIn: () => void;
}

export function Lobby({ snapshot, game, onSignedIn }: LobbyProps): ReactNode {
  const { t } = useTranslation();
  const [run, isBusy] = useAction();
  const [isSwitching, setSwitching] = useState(false);
  const { id, seats, latecomers, tally } = snapshot;
  const { Cover } = onShelf(game.id);
  const isSeated = seats.some((seat) => seat?.you);
  const isInCharge = isHost(snapshot);
  const host = seats.find((seat) => seat?.host);
  const teams = game.teams?.(snapshot.options);
  const hasFreeSeat = freeSeatsIn(snapshot).length > 0;
  const room = isInCharge ? roomForOneMore(game, snapshot) : undefined;
  const isSharing = arrival().sharing === true || isOnDevice(id);
  const invite = !isOnDevice(id) && <Invite id={id} />;
  const needsFriends = isSeated && hasFreeSeat && !isSharing && tally.length === 0;
  const isInviting = arrival().inviting === true;

  const join = async (): Promise<void> => {
    if (!isOnDevice(id)) await signIn();
    await ask(id, 'join');
    if (!isSeated) onSignedIn();
  };
  const makeRoom = async (): Promise<void> => {
    if (room && 'bot' in room) await ask(id, 'seatBot', room.bot, null);
    if (room && 'players' in room) await ask(id, 'configure', room);
  };
  const addLocal = async (name: string): Promise<void> => {
    await makeRoom();
    await ask(id, 'seatLocal', name);
  };
  const configure = (change: Reconfiguration): void => run(() => ask(id, 'configure', change));
  const seatBot = (wanted: readonly Seat[], bot: string | null): void =>
    run(async () => {
      for (const seat of wanted) await ask(id, 'seatBot', seat, bot);
    });
  const swap = (...pair: [Seat, Seat]): void => run(() => ask(id, 'swap', pair));
  const remove = (seat: Seat): void => run(() => ask(id, 'remove', seat));
  const seating = { snapshot, remove, seatBot: isInCharge ? seatBot : undefined };
  const setup = { snapshot, game, configure: isInCharge ? configure : undefined };

  return (
    <main className="lobby felt">
      <div className="lobby-cards">
        {!isSeated && hasFreeSeat && (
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
        {isInviting && invite}
        <section className="card lobby-seats">
          <h2>{t('lobby.players')}</h2>
          <TableSize {...setup} />
          {teams ? <Teams {...seating} teams={teams} swap={swap} /> : <Seats {...seating} />}
          {latecomers.length > 0 && (
            <p className="hint">
              {t('lobby.latecomers', { names: latecomers.map(({ name }) => name) })}
            </p>
          )}
          {isSeated && (hasFreeSeat || room) && <AddLocal startsOpen={isSharing} add={addLocal} />}
          {isSeated && <NameField onRenamed={() => run(join)} />}
          {!isSeated && !hasFreeSeat && !latecomers.some(({ you }) => you) && <NameField />}
          {tally.length > 0 && (
            <div>
              <h3 className="label">{t('evening:tally.title')}</h3>
              <Tally tally={tally} />
            </div>
          )}
        </section>
        {!isInviting && needsFriends && invite}
        <section className="card lobby-options">
          <div className="lobby-art">
            <Cover />
          </div>
          <h2>{t('lobby.options')}</h2>
          <TableOptions {...setup} />
          {!isOnDevice(id) && <ClockChoice {...setup} />}
          {isInCharge && (
            <button className="button" onClick={() => setSwitching(true)}>
              {t('evening:anotherGame')}
            </button>
          )}
        </section>
        {!isInviting && !needsFriends && invite}
      </div>

      <LobbyFoot
        snapshot={snapshot}
        game={game}
        makeRoom={room && makeRoom}
        onSignedIn={onSignedIn}
      />
      {isSwitching && (
        <GameChoices
          snapshot={snapshot}
          onChoose={(other) => run(() => ask(id, 'next', other))}
          onClose={() => setSwitching(false)}
        />
      )}
    </main>
  );
}
