import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { useLateTapGuard } from '../../ui/use-late-tap-guard.ts';
import './sharing.css';

interface CurtainProps {
  /** Whom the device must go to, if anyone. */
  next: TablePlayer | undefined;
  reveal: (seat: Seat) => void;
}

/** Stands between a shared device and a player's secrets. Round it lies only what all may see. */
export function Curtain({ next, reveal }: CurtainProps): ReactNode {
  const { t } = useTranslation();
  // The last player's second tap must not open the next player's hand.
  const guardLateTaps = useLateTapGuard(!next);
  return (
    <div aria-live="polite" onClickCapture={guardLateTaps}>
      {next && (
        <section key={next.seat} className="curtain">
          <h2>
            <small>{t('curtain.passTo')}</small>{' '}
            <span>
              <Pawn pawn={next.pawn} />
              <bdi className="one-line">{next.name}</bdi>
            </span>
          </h2>
          <RevealButton player={next} reveal={reveal} />
          <p>{t('curtain.lookAway')}</p>
        </section>
      )}
    </div>
  );
}

interface RevealButtonProps {
  player: TablePlayer;
  reveal: (seat: Seat) => void;
}

export function RevealButton({ player: { seat, name }, reveal }: RevealButtonProps): ReactNode {
  const { t } = useTranslation();
  return (
    <button className="button button-gold curtain-reveal" data-primary onClick={() => reveal(seat)}>
      <Icon name="eye" />
      <span className="one-line">{t('curtain.reveal', { name })}</span>
    </button>
  );
}
