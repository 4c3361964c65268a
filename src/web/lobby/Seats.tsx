import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsOf, type Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { BotChoices } from './BotChoices.tsx';
import { LobbyTable } from './LobbyTable.tsx';
import { Place, type PlaceActions } from './Place.tsx';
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
  const choose = (bot: string): void => {
    // Someone may have sat down while the dialog was open.
    const stillFree = choosingFor!.filter((seat) => free.includes(seat));
    seatBot?.(stillFree, bot);
    setChoosingFor(undefined);
  };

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
        <Dialog title={t('lobby.chooseBot')} onClose={() => setChoosingFor(undefined)}>
          <BotChoices game={game} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
