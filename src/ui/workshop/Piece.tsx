import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../Icon.tsx';
import type { Measured } from './bench.ts';
import { Pin } from './PutBack.tsx';
import './layouts.css';

/** An interval wider than this, as after a handful of games, tells a designer nothing. */
const WIDEST_TAG = 0.4;

interface PieceProps {
  /** What a touch does. */
  label: string;
  isChanged: boolean;
  /** Stamped across a piece that the edition leaves out. */
  stamp?: string;
  measured?: Measured;
  onOpen: () => void;
  children: ReactNode;
}

/** One of the game's own components, lying on the bench to be picked up. */
export function Piece(props: PieceProps): ReactNode {
  const { label, isChanged, stamp, measured, onOpen, children } = props;
  return (
    <li className="ws-piece" data-out={stamp && ''}>
      <div>{children}</div>
      {stamp && <b className="ws-stamp">{stamp}</b>}
      {measured && <LabTag measured={measured} />}
      {isChanged && <Pin />}
      <button aria-label={label} onClick={onOpen} />
    </li>
  );
}

function LabTag({ measured: { interval, flagged } }: { measured: Measured }): ReactNode {
  const { t } = useTranslation('workshop');
  const [low, high] = interval.map((share) => Math.round(share * 100));
  if (!flagged && interval[1] - interval[0] > WIDEST_TAG) return null;
  return (
    <p className="ws-lab-tag" data-flagged={flagged || undefined}>
      <Icon name={flagged ? 'warning' : 'flask'} />
      {t('lab.won', { low, high })}
    </p>
  );
}

/** The outline of a piece that isn't there yet. */
export function NewPiece({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <li className="ws-new-piece">
      <button onClick={onClick}>
        <Icon name="plus" />
        {label}
      </button>
    </li>
  );
}
