import { useLayoutEffect, useRef, type MouseEvent } from 'react';

const LATE_TAP_MS = 500;

/** An `onClickCapture` that drops a tap meant for a control which has only just gone. */
export function useLateTapGuard(isShown: boolean): (event: MouseEvent) => void {
  const goneAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (isShown) return () => void (goneAt.current = performance.now());
  }, [isShown]);

  return (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isShown || isFromKeyboard || performance.now() - goneAt.current > LATE_TAP_MS) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
