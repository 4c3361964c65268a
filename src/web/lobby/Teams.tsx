import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsOf, type Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../ui/Pawn.tsx';
import { nameOf, teamPawnAt } from '../table/players.ts';
import { LobbyTable } from './LobbyTable.tsx';
import { canRemove, tagsOf } from './seat-tags.ts';
import { BotDialog, SwapDialog } from './SeatDialogs.tsx';
import './teams.css';

interface TeamsProps {
  snapshot: Snapshot;
  teams: number;
  swap: (a: Seat, b: Seat) => void;
  remove: (seat: Seat) => void;
  /** Only the host has it. */
  seatBot?: (seats: readonly Seat[], bot: string | null) => void;
}

/** A panel for each team. The host taps a seat to choose its bot, or to move or remove its person. */
export function Teams({ snapshot, teams, swap, remove, seatBot }: TeamsProps): ReactNode {
  const { t } = useTranslation();
  const { game, seats } = snapshot;
  const [tapped, setTapped] = useState<Seat>();
  const close = (): void => setTapped(undefined);
  const all = seatsOf(seats.length);
  const own = all.find((seat) => seats[seat - 1]?.you && !seats[seat - 1]!.local);
  const isTappable = (seat: Seat): boolean =>
    seatBot !== undefined || (seats[seat - 1] !== null && canRemove(snapshot, seat));
  const tappedSeat = tapped === undefined ? undefined : seats[tapped - 1];

  const panel = (pawn: number): ReactNode => {
    const colour = t(`teams.${pawn}`);
    const members = all.filter((seat) => teamPawnAt(snapshot, seat, teams) === pawn);
    const opening =
      members.find((seat) => !seats[seat - 1]) ?? members.findLast((seat) => seats[seat - 1]!.bot);
    return (
      <div key={pawn} className="team" role="group" aria-label={colour} style={pawnStyle(pawn)}>
        <div className="team-head">
          <Pawn pawn={pawn} />
          <h3 className="one-line">{colour}</h3>
          {own && opening && !members.includes(own) && (
            <button
              aria-label={t('lobby.switchToTeam', { colour })}
              onClick={() => swap(own, opening)}
            >
              <span>{t('lobby.switchTeam')}</span>
            </button>
          )}
        </div>
        <ul>
          {members.map((seat) => (
            <li key={seat}>
              <TeamSeat
                snapshot={snapshot}
                at={seat}
                onTap={isTappable(seat) ? () => setTapped(seat) : undefined}
              />
            </li>
          ))}
        </ul>
      </div>
    );
  };

  const dialog = (seat: Seat): ReactNode =>
    tappedSeat?.bot === false ? (
      <SwapDialog
        snapshot={snapshot}
        teams={teams}
        seat={seat}
        swap={swap}
        remove={remove}
        onClose={close}
      />
    ) : (
      <BotDialog
        game={game}
        current={tappedSeat?.name}
        onChoose={(bot) => seatBot?.([seat], bot)}
        onClose={close}
      />
    );

  return (
    <>
      <LobbyTable game={game} shape="long">
        <div className="teams">{[...Array(teams).keys()].map(panel)}</div>
      </LobbyTable>
      {tapped && tappedSeat !== undefined && dialog(tapped)}
    </>
  );
}

interface TeamSeatProps {
  snapshot: Snapshot;
  at: Seat;
  onTap: (() => void) | undefined;
}

function TeamSeat({ snapshot, at, onTap }: TeamSeatProps): ReactNode {
  const { game } = snapshot;
  const seat = snapshot.seats[at - 1];
  const { t } = useTranslation();
  const className = clsx('team-seat', !seat && 'team-seat-free', seat?.you && 'team-seat-own');
  const tags = seat ? tagsOf(snapshot, at) : [];
  const note =
    !seat && onTap ? t('lobby.addBot') : tags.map((tag) => t(`lobby.${tag}`)).join(' · ');
  const words = (
    <span>
      <bdi className="one-line">{seat ? nameOf(t, game, seat) : t('lobby.freeSeat')}</bdi>{' '}
      {note && <small className="one-line">{note}</small>}
    </span>
  );
  if (!onTap) return <div className={className}>{words}</div>;
  return (
    <button className={className} aria-haspopup="dialog" onClick={onTap}>
      {words}
      <Icon name={seat ? 'pencil' : 'bot'} />
    </button>
  );
}
