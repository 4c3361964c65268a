import type { ReactNode } from 'react';
import { Dialog } from '../Dialog.tsx';
import './layouts.css';

interface HeldProps {
  title: string;
  piece: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A piece that has been picked up, beside the controls that change it. */
export function Held({ title, piece, onClose, children }: HeldProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="ws-held">
        <div className="ws-mat" role="group" aria-label={title} tabIndex={0}>
          {piece}
        </div>
        <div>{children}</div>
      </div>
    </Dialog>
  );
}
