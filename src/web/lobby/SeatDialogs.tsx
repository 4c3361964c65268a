// What can be done with one seat.
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsOf, type Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { isHost, nameOf, teamPawnAt } from '../table/players.ts';
import { BotChoices } from './BotChoices.tsx';
import { canRemove } from './seat-tags.ts';

/** Any button closes it the browser's way, which gives the focus back to the seat. */
function Menu({ children, ...dialog }: ComponentProps<typeof Dialog>): ReactNode {
  return (
    <Dialog {...dialog}>
      <form method="dialog" className="seat-menu">
        {children}
      </form>
    </Dialog>
  );
}

interface BotDialogProps {
  game: string;
  /** The bot that has the seat now. */
  current: string | undefined;
  onChoose: (bot: string | null) => void;
  onClose: () => void;
}

export function BotDialog({ game, current, onChoose, onClose }: BotDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Menu title={t('lobby.chooseBot')} onClose={onClose}>
      <BotChoices game={game} current={current} onChoose={onChoose} />
      {current && (
        <button className="link-button" onClick={() => onChoose(null)}>
          {t('lobby.removeBot')}
        </button>
      )}
    </Menu>
  );
}

interface SwapDialogProps {
  snapshot: Snapshot;
  teams: number;
  seat: Seat;
  swap: (a: Seat, b: Seat) => void;
  remove: (seat: Seat) => void;
  onClose: () => void;
}

export function SwapDialog(props: SwapDialogProps): ReactNode {
  const { snapshot, teams, seat, swap, remove, onClose } = props;
  const { t } = useTranslation();
  const { game, seats } = snapshot;
  const name = (at: Seat): string => {
    const occupant = seats[at - 1];
    return occupant ? nameOf(t, game, occupant) : t('lobby.freeSeat');
  };
  const pawn = (at: Seat): number => teamPawnAt(snapshot, at, teams);
  const rivals = seatsOf(seats.length)
    .filter((other) => pawn(other) !== pawn(seat))
    .filter((other) => isHost(snapshot) || seats[other - 1]?.bot !== false);

  return (
    <Menu title={t('lobby.swapWith', { name: name(seat) })} onClose={onClose}>
      {rivals
        .toSorted((a, b) => pawn(a) - pawn(b))
        .map((other) => (
          <button key={other} className="button swap-choice" onClick={() => swap(seat, other)}>
            <Pawn pawn={pawn(other)} />
            <bdi className="one-line">{name(other)}</bdi>{' '}
            <span className="hint">{t(`teams.${pawn(other)}`)}</span>
          </button>
        ))}
      {canRemove(snapshot, seat) && (
        <button className="link-button" onClick={() => remove(seat)}>
          {t('lobby.remove', { name: name(seat) })}
        </button>
      )}
    </Menu>
  );
}
