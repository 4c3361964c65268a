import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsOf } from '../../engine/game.ts';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { nameOf } from '../table/players.ts';
import { BotChoices, useBots } from './BotChoices.tsx';

interface SeatsProps {
  snapshot: Snapshot;
  /** Only the host has it. */
  seatBot?: (seats: readonly number[], bot: string | null) => void;
}

export function Seats({ snapshot: { game, seats }, seatBot }: SeatsProps): ReactNode {
  const { t } = useTranslation();
  const [choosingFor, setChoosingFor] = useState<readonly number[]>();
  const bots = useBots(game);

  const choose = (bot: string): void => {
    seatBot?.(choosingFor!, bot);
    setChoosingFor(undefined);
  };
  const free = seatsOf(seats.length).filter((seat) => !seats[seat - 1]);

  /** Beside a nickname, it says which kind of bot this is. */
  const botTag = (seat: SeatView): string => {
    const kind = t(`bots.${seat.name}.name`, { ns: game });
    return nameOf(t, game, seat) === kind ? t('lobby.bot') : `${t('lobby.bot')} · ${kind}`;
  };

  return (
    <>
      <ul className="seats">
        {seats.map((seat, index) => (
          <li key={index} className={seat ? undefined : 'seat-free'}>
            <Pawn pawn={index} />
            <bdi className="one-line">{seat ? nameOf(t, game, seat) : t('lobby.freeSeat')}</bdi>
            {seat?.you && <span className="seat-tag">{t('lobby.you')}</span>}
            {seat?.host && <span className="seat-tag">{t('lobby.host')}</span>}
            {seat?.bot && <span className="seat-tag">{botTag(seat)}</span>}
            {seatBot && seat?.bot && (
              <IconButton
                icon="close"
                label={t('lobby.removeBot')}
                onClick={() => seatBot([index + 1], null)}
              />
            )}
            {seatBot && !seat && (
              <button className="seat-add" onClick={() => setChoosingFor([index + 1])}>
                <Icon name="bot" />
                {t('lobby.addBot')}
              </button>
            )}
          </li>
        ))}
      </ul>
      {seatBot && free.length > 1 && (
        <button className="seat-add" onClick={() => setChoosingFor(free)}>
          {t('lobby.fillWithBots')}
        </button>
      )}

      {choosingFor && (
        <Dialog title={t('lobby.chooseBot')} onClose={() => setChoosingFor(undefined)}>
          <BotChoices game={game} bots={bots} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
