import { useEffect, useRef, type ReactNode } from 'react';
import { markIf } from '../../../../ui/advised.ts';
import { announce } from '../../../../ui/Announcements.tsx';
import { usesFocus } from '../../../../ui/keyboard-focus.ts';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';

interface ConfirmProps {
  /** What has been chosen so far, in words. */
  choice: string | undefined;
  /** Absent while there is nothing to confirm. */
  onConfirm: (() => void) | undefined;
  /** Whether the choice is one that the coach advises. */
  isAdvised: boolean;
  children: ReactNode;
}

/** A secret choice can't be taken back, so it takes a second touch. */
export function Confirm({ choice, onConfirm, isAdvised, children }: ConfirmProps): ReactNode {
  useHotkeys({ space: onConfirm, c: onConfirm });
  const button = useRef<HTMLButtonElement>(null);
  const isReady = onConfirm !== undefined;
  useEffect(() => {
    if (isReady && usesFocus()) button.current!.focus();
    else if (choice) announce(choice);
  }, [choice, isReady]);

  return (
    <button
      ref={button}
      className="button button-gold gd-confirm"
      disabled={!onConfirm}
      {...markIf(isAdvised)}
      aria-description={choice}
      aria-keyshortcuts="C Space"
      onClick={onConfirm}
    >
      {children}
      <kbd className="for-keyboards" aria-hidden>
        C
      </kbd>
    </button>
  );
}
