import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import { cssVariables } from '../../ui/css.ts';
import { Pawn, pawnStyle } from '../../ui/Pawn.tsx';
import { nameOf, teamPawnAt } from '../table/players.ts';
import './tv-seats.css';

const MOST_IN_A_COLUMN = 4;

/** A place card for each seat, in a column for each team if there are teams. */
export function TvSeats(props: { snapshot: Snapshot; teams: number | undefined }): ReactNode {
  const { snapshot, teams } = props;
  const { game, seats } = snapshot;
  const { t } = useTranslation();
  const columns = teams ?? Math.ceil(seats.length / MOST_IN_A_COLUMN);
  const rows = Math.ceil(seats.length / columns);

  const cards = (chosen: readonly (SeatView | null)[]): ReactNode => (
    <ul>
      {chosen.map((seat, index) => (
        <PlaceCard key={`${index} ${seat?.name}`} game={game} seat={seat} />
      ))}
    </ul>
  );
  const team = (pawn: number): ReactNode => (
    <div key={pawn} className="tv-team" style={pawnStyle(pawn)}>
      <h2>
        <Pawn pawn={pawn} />
        {t(`teams.${pawn}`)}
      </h2>
      {cards(seats.filter((_, index) => teamPawnAt(snapshot, index + 1, columns) === pawn))}
    </div>
  );

  return (
    <section
      className={clsx('tv-seats', teams && 'tv-teams')}
      aria-label={t('lobby.players')}
      style={cssVariables({ '--columns': columns, '--rows': rows })}
    >
      {teams ? [...Array(teams).keys()].map(team) : cards(seats)}
    </section>
  );
}

function PlaceCard({ game, seat }: { game: string; seat: SeatView | null }): ReactNode {
  const { t } = useTranslation(['parlour', 'tv']);
  if (!seat) return <li className="tv-seat tv-seat-free">{t('lobby.freeSeat')}</li>;
  const role = (['bot', 'host'] as const).find((tag) => seat[tag]);
  const note = seat.expected ? t('tv:lobby.expected') : role && t(`lobby.${role}`);
  return (
    <li className={clsx('tv-seat', seat.expected && 'tv-seat-kept')} style={pawnStyle(seat.pawn)}>
      {seat.team === undefined && <Pawn pawn={seat.pawn} />}
      <span>
        <bdi className="one-line">{nameOf(t, game, seat)}</bdi>
        {note && <small className="one-line">{note}</small>}
      </span>
    </li>
  );
}
