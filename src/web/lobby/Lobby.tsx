import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game, Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { Reconfiguration } from '../../table/tables.ts';
import { useMedia } from '../../ui/use-media.ts';
import { SealedDice } from '../dice/SealedDice.tsx';
import { EditionSlip } from '../edition/late.tsx';
import { Tally } from '../evening/Tally.tsx';
import { NameField } from '../frame/NameField.tsx';
import { arrival } from '../go-to-table.ts';
import { signIn } from '../guest.ts';
import { usePageTitle } from '../me/title.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { isHost } from '../table/players.ts';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';
import { AddLocal } from './AddLocal.tsx';
import { Invite } from './Invite.tsx';
import { LevelChoice } from './LevelChoice.tsx';
import { kindsAt } from './levels.ts';
import { LobbyFoot } from './LobbyFoot.tsx';
import { RuleSheet } from './RuleSheet.tsx';
import { Seats } from './Seats.tsx';
import { freeSeatsIn, roomForOneMore } from './table-size.ts';
import { TableSize } from './TableOptions.tsx';
import { Teams } from './Teams.tsx';
import './lobby.css';

/** As in lobby.css. The parts are ordered in the page and not with CSS, so that Tab follows them. */
const THREE_COLUMNS = '(min-width: 1100px)';

interface LobbyProps {
  snapshot: Snapshot;
  game: Game;
  onSignedIn: () => void;
}

export function Lobby({ snapshot, game, onSignedIn }: LobbyProps): ReactNode {
  const { t } = useTranslation();
  const [run, isBusy] = useAction();
  const hasThreeColumns = useMedia(THREE_COLUMNS);
  const { id, seats, latecomers, tally } = snapshot;
  const isFromPosition = snapshot.past !== undefined;
  const isSeated = seats.some((seat) => seat?.you);
  const isInCharge = isHost(snapshot);
  const host = seats.find((seat) => seat?.host);
  const teams = game.teams?.(snapshot.options);
  const hasFreeSeat = freeSeatsIn(snapshot).length > 0;
  const room = isInCharge ? roomForOneMore(game, snapshot) : undefined;
  const isSharing = arrival().sharing === true || isOnDevice(id);
  const needsFriends = isSeated && hasFreeSeat && !isSharing && tally.length === 0;
  usePageTitle(`${t('lobby.players')} · ${t('title', { ns: game.id })}`);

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
  const seating = { snapshot, remove, swap, seatBot: isInCharge ? seatBot : undefined };
  const setup = { snapshot, game, configure: isInCharge ? configure : undefined };

  const table = (
    <div key="table" className="lobby-middle">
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
      <EditionSlip game={game.id} edition={snapshot.edition} bots={kindsAt(snapshot)} />
      <section className="lobby-seats">
        <h2>{t('lobby.players')}</h2>
        {isFromPosition && (
          <p className="lobby-position">
            <b>{t('fromPosition.title')}</b> {t('fromPosition.hint')}
          </p>
        )}
        {teams ? <Teams {...seating} teams={teams} /> : <Seats {...seating} />}
        {latecomers.length > 0 && (
          <p>{t('lobby.latecomers', { names: latecomers.map(({ name }) => name) })}</p>
        )}
        <LevelChoice {...setup} />
        {isSeated && (hasFreeSeat || room) && <AddLocal startsOpen={isSharing} add={addLocal} />}
        <div className="lobby-fields">
          {!isFromPosition && <TableSize {...setup} />}
          {isSeated && <NameField onRenamed={() => run(join)} />}
          {!isSeated && !hasFreeSeat && !latecomers.some(({ you }) => you) && <NameField />}
        </div>
      </section>
      {tally.length > 0 && (
        <section className="card">
          <h2>{t('evening:tally.title')}</h2>
          <Tally tally={tally} />
        </section>
      )}
    </div>
  );
  const invite = !isOnDevice(id) && <Invite key="invite" id={id} />;
  const rules = (
    <RuleSheet key="rules" {...setup} switchGame={(other) => run(() => ask(id, 'next', other))} />
  );
  const parts = (): ReactNode[] => {
    if (hasThreeColumns || arrival().inviting) return [invite, table, rules];
    return needsFriends ? [table, invite, rules] : [table, rules, invite];
  };

  return (
    <main className="lobby wallpaper">
      <div className="lobby-cards">{parts()}</div>
      <SealedDice snapshot={snapshot} />
      <LobbyFoot
        snapshot={snapshot}
        game={game}
        makeRoom={room && makeRoom}
        onSignedIn={onSignedIn}
      />
    </main>
  );
}
