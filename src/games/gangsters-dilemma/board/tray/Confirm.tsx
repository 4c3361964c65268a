import type { ReactNode } from 'react';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';

interface ConfirmProps {
  /** Absent while there is nothing to confirm. */
  onConfirm: (() => void) | undefined;
  children: ReactNode;
}

/** A secret choice can't be taken back, so it takes a second touch. */
export function Confirm({ onConfirm, children }: ConfirmProps): ReactNode {
  useHotkeys({ space: onConfirm, c: onConfirm });
  return (
    <button
      className="button button-gold gd-confirm"
      disabled={!onConfirm}
      aria-keyshortcuts="C"
      onClick={onConfirm}
    >
      {children}
      <kbd className="for-keyboards" aria-hidden>
        C
      </kbd>
    </button>
  );
}
