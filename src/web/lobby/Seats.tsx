import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { nameOf } from '../table/players.ts';
import { BotChoices } from './BotChoices.tsx';
import { canRemove, tagsOf } from './seat-tags.ts';
import { freeSeatsIn } from './table-size.ts';

interface SeatsProps {
  snapshot: Snapshot;
  remove: (seat: Seat) => void;
  /** Only the host has it. */
  seatBot?: (seats: readonly number[], bot: string | null) => void;
}

export function Seats({ snapshot, remove, seatBot }: SeatsProps): ReactNode {
  const { game, seats } = snapshot;
  const { t } = useTranslation();
  const [choosingFor, setChoosingFor] = useState<readonly number[]>();

  const free = freeSeatsIn(snapshot);
  const choose = (bot: string): void => {
    // Someone may have sat down while the dialog was open.
    const stillFree = choosingFor!.filter((seat) => free.includes(seat));
    seatBot?.(stillFree, bot);
    setChoosingFor(undefined);
  };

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
            {seat &&
              tagsOf(snapshot, index + 1).map((tag) => (
                <span key={tag} className="seat-tag">
                  {seat.bot ? botTag(seat) : t(`lobby.${tag}`)}
                </span>
              ))}
            {seat && canRemove(snapshot, index + 1) && (
              <IconButton
                icon="close"
                label={t('lobby.remove', { name: seat.name })}
                onClick={() => remove(index + 1)}
              />
            )}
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
          <BotChoices game={game} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
