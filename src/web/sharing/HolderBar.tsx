import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat, Viewer } from '../../engine/game.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { RevealButton } from './Curtain.tsx';
import './sharing.css';

interface HolderBarProps {
  players: readonly TablePlayer[];
  lookThrough: (lens: Viewer) => void;
}

/** Says whose secrets a shared device shows, and lets anyone on it hide them or see their own. */
export function HolderBar({ players, lookThrough }: HolderBarProps): ReactNode {
  const { t } = useTranslation();
  const [isChoosing, setChoosing] = useState(false);
  const holder = players.find(({ you }) => you);
  const reveal = (seat: Seat): void => {
    setChoosing(false);
    lookThrough(seat);
  };

  return (
    <div className="holder-bar">
      {holder && (
        <p>
          <Pawn pawn={holder.pawn} />
          <span className="one-line">{t('curtain.onlyFor', { name: holder.name })}</span>
        </p>
      )}
      {!holder && <p>{t('curtain.forAll')}</p>}
      <button onClick={() => (holder ? lookThrough(null) : setChoosing(true))}>
        <Icon name={holder ? 'eyeClosed' : 'eye'} />
        {t(holder ? 'curtain.hide' : 'curtain.peek')}
      </button>
      {isChoosing && (
        <Dialog title={t('curtain.whose')} onClose={() => setChoosing(false)}>
          <p className="hint">{t('curtain.lookAway')}</p>
          {players
            .filter(({ isOnThisDevice }) => isOnThisDevice)
            .map((player) => (
              <RevealButton key={player.seat} player={player} reveal={reveal} />
            ))}
        </Dialog>
      )}
    </div>
  );
}
