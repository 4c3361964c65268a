import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsOf, type Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { LobbyTable } from './LobbyTable.tsx';
import { Place, type PlaceActions } from './Place.tsx';
import { BotDialog } from './SeatDialogs.tsx';
import { freeSeatsIn } from './table-size.ts';

interface SeatsProps extends Omit<PlaceActions, 'chooseBot'> {
  snapshot: Snapshot;
}

/** The players round the table, clockwise. */
export function Seats({ snapshot, ...actions }: SeatsProps): ReactNode {
  const { game, seats } = snapshot;
  const { seatBot } = actions;
  const { t } = useTranslation();
  const [choosingFor, setChoosingFor] = useState<readonly Seat[]>();

  const free = freeSeatsIn(snapshot);
  const choose = (bot: string | null): void => {
    // Someone may have sat down while the dialog was open.
    const stillOpen = choosingFor!.filter((seat) => seats[seat - 1]?.bot !== false);
    seatBot?.(stillOpen, bot);
  };
  const occupant = choosingFor?.length === 1 ? seats[choosingFor[0]! - 1] : undefined;

  return (
    <>
      <LobbyTable game={game} shape="round">
        <ul className="seats" data-count={seats.length}>
          {seatsOf(seats.length).map((seat) => (
            <Place
              key={seat}
              snapshot={snapshot}
              at={seat}
              {...actions}
              chooseBot={() => setChoosingFor([seat])}
            />
          ))}
        </ul>
      </LobbyTable>
      {seatBot && free.length > 1 && (
        <button className="seat-add" onClick={() => setChoosingFor(free)}>
          <Icon name="bot" />
          {t('lobby.fillWithBots')}
        </button>
      )}

      {choosingFor && (
        <BotDialog
          game={game}
          current={occupant?.bot ? occupant.name : undefined}
          onChoose={choose}
          onClose={() => setChoosingFor(undefined)}
        />
      )}
    </>
  );
}
