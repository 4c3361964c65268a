import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import { cssVariables } from '../../ui/css.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { nameOf } from '../table/players.ts';
import { canRemove, tagsOf } from './seat-tags.ts';
import './place.css';

export interface PlaceActions {
  remove: (seat: Seat) => void;
  swap: (a: Seat, b: Seat) => void;
  /** Only the host has it. */
  seatBot?: (seats: readonly Seat[], bot: string | null) => void;
  chooseBot: () => void;
}

/** From −1 to 1 each way. The first seat is at the top left. */
function spotOf(seat: Seat, seats: number): CSSProperties {
  const angle = ((2 * seat - 3) * Math.PI) / seats;
  // With few places there is room to push them out to the corners, and away from the box.
  const roundness = seats > 4 ? 0.95 : 0.45;
  const push = (part: number): string => (Math.sign(part) * Math.abs(part) ** roundness).toFixed(3);
  return cssVariables({ '--x': push(Math.sin(angle)), '--y': push(-Math.cos(angle)) });
}

/** One seat at the lobby's table: a pawn on a mat, over a place card. */
export function Place(props: PlaceActions & { snapshot: Snapshot; at: Seat }): ReactNode {
  const { snapshot, at, remove, swap, seatBot, chooseBot } = props;
  const { t } = useTranslation();
  const { game, seats, past } = snapshot;
  const seat = seats[at - 1];
  const name = seat ? nameOf(t, game, seat) : t('lobby.freeSeat');
  const own = seats.findIndex((other) => other?.you && !other.local) + 1;
  // Only in a position does it matter which seat is whose.
  const canMoveHere = past !== undefined && own > 0 && seat?.bot !== false;

  const notes = (): string[] => {
    if (!seat?.bot) return tagsOf(snapshot, at).map((tag) => t(`lobby.${tag}`));
    const kind = t(`bots.${seat.name}.name`, { ns: game });
    return name === kind ? [t('lobby.bot')] : [t('lobby.bot'), kind];
  };

  return (
    <li
      className={clsx('place', !seat && 'place-free', seat?.you && 'place-own')}
      style={spotOf(at, seats.length)}
    >
      <span className="place-mat">
        <Pawn pawn={seat?.pawn ?? at - 1} />
      </span>
      <span className="place-card">
        <bdi className="one-line">{name}</bdi>{' '}
        {seat && !(seatBot && seat.bot) && <small>{notes().join(' · ')}</small>}
        {seatBot && seat?.bot && (
          <button className="place-bot" aria-haspopup="dialog" onClick={chooseBot}>
            <small>{notes().join(' · ')}</small>
            <span className="for-screen-readers">{t('lobby.changeBot', { name })}</span>
            <Icon name="pencil" />
          </button>
        )}
        {seatBot && !seat && (
          <button onClick={chooseBot}>
            <Icon name="plus" />
            {t('lobby.addBot')}
          </button>
        )}
      </span>
      {canMoveHere && (
        <span className="place-move">
          <IconButton
            icon="swap"
            label={t('lobby.moveTo', { seat: at })}
            onClick={() => swap(own, at)}
          />
        </span>
      )}
      {seat && canRemove(snapshot, at) && (
        <IconButton icon="close" label={t('lobby.remove', { name })} onClick={() => remove(at)} />
      )}
      {seatBot && seat?.bot && (
        <IconButton
          icon="close"
          label={t('lobby.remove', { name })}
          onClick={() => seatBot([at], null)}
        />
      )}
    </li>
  );
}
