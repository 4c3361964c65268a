import { useRef, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;

/** An `onClickCapture` that drops a double tap's second half, which could hit a new control. */
export function useDoubleTapGuard(): (event: MouseEvent) => void {
  const last = useRef({ time: -Infinity, x: 0, y: 0 });
  return (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const distance = Math.hypot(x - last.current.x, y - last.current.y);
    if (time - last.current.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last.current = { time, x, y };
    }
  };
}
