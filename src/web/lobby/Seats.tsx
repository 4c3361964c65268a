import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { nameOf } from '../table/players.ts';
import { useFetched } from '../use-fetched.ts';

interface SeatsProps {
  snapshot: Snapshot;
  /** Only the host has it. */
  seatBot?: (seat: number, bot: string | null) => void;
}

export function Seats({ snapshot: { game, seats }, seatBot }: SeatsProps): ReactNode {
  const { t } = useTranslation();
  const [choosingFor, setChoosingFor] = useState<number>();
  const games = useFetched<{ id: string; bots: string[] }[]>('/games');
  const bots = games?.find(({ id }) => id === game)?.bots ?? [];

  const choose = (bot: string): void => {
    seatBot?.(choosingFor!, bot);
    setChoosingFor(undefined);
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
            {seat?.bot && <span className="seat-tag">{t('lobby.bot')}</span>}
            {seatBot && seat?.bot && (
              <IconButton
                icon="close"
                label={t('lobby.removeBot')}
                onClick={() => seatBot(index + 1, null)}
              />
            )}
            {seatBot && !seat && (
              <button className="seat-add" onClick={() => setChoosingFor(index + 1)}>
                <Icon name="bot" />
                {t('lobby.addBot')}
              </button>
            )}
          </li>
        ))}
      </ul>

      {choosingFor && (
        <Dialog title={t('lobby.chooseBot')} onClose={() => setChoosingFor(undefined)}>
          {bots.map((bot) => (
            <button key={bot} className="button bot-choice" onClick={() => choose(bot)}>
              {t(`bots.${bot}.name`, { ns: game })}
              <span className="hint">{t(`bots.${bot}.about`, { ns: game })}</span>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
