import type { ReactNode } from 'react';
import { Icon } from '../Icon.tsx';
import { Pin } from './PutBack.tsx';
import './layouts.css';

interface PieceProps {
  /** What a touch does. */
  label: string;
  isChanged: boolean;
  /** Stamped across a piece that the edition leaves out. */
  stamp?: string;
  onOpen: () => void;
  children: ReactNode;
}

/** One of the game's own components, lying on the bench to be picked up. */
export function Piece({ label, isChanged, stamp, onOpen, children }: PieceProps): ReactNode {
  return (
    <li className="ws-piece" data-out={stamp && ''}>
      <div>{children}</div>
      {stamp && <b className="ws-stamp">{stamp}</b>}
      {isChanged && <Pin />}
      <button aria-label={label} onClick={onOpen} />
    </li>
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
