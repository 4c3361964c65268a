// How a player who tabs gets about a board.
import { useEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import { usesFocus } from './keyboard-focus.ts';

const PRIMARY = '[data-primary]:enabled';

const DIRECTIONS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much farther a button seems for lying to one side, so that rows and columns are kept. */
const SIDEWAYS_COST = 3;

/**
 * Between two decisions the focus rests on the part marked `data-rest`, and it goes on to the next
 * control marked `data-primary`. Returns the board's `onKeyDown`, which adds the arrow keys.
 */
export function useBoardKeys(board: RefObject<HTMLElement | null>): (event: KeyboardEvent) => void {
  const lastFocused = useRef<HTMLElement>(undefined);
  useEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      const part = target as HTMLElement;
      lastFocused.current = board.current?.contains(part) ? part : undefined;
    };
    addEventListener('focusin', note);
    return () => removeEventListener('focusin', note);
  }, [board]);

  useEffect(() => {
    const last = lastFocused.current;
    if (!usesFocus() || !last) return;
    const isResting = last.matches('[data-rest]:focus');
    if (!isResting && !last.matches(':disabled') && last.getClientRects().length > 0) return;
    // The next control may be the frame's, such as the curtain's on a shared device.
    const screen = board.current!.closest('main') ?? board.current!;
    const next = screen.querySelector<HTMLElement>(PRIMARY);
    if (next) next.focus();
    else screen.querySelector<HTMLElement>('[data-rest]')?.focus({ preventScroll: true });
  });

  return (event) => {
    const target = event.target as HTMLElement;
    if (!usesFocus() || target.closest('dialog')) return;
    // In the log Space scrolls, and must not reach the board's hotkeys.
    if (event.key === ' ' && target.matches('.log')) return event.stopPropagation();

    const direction = DIRECTIONS[event.key];
    const isChoosing = target.matches('button') && board.current!.querySelector(PRIMARY);
    if (!direction || !isChoosing || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    neighbourOf(target, direction, board.current!)?.focus();
  };
}

function neighbourOf(
  from: HTMLElement,
  [x, y]: readonly [number, number],
  board: HTMLElement,
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const buttons = board.querySelectorAll<HTMLElement>('button:enabled:not([tabindex="-1"])');
  const candidates = [...buttons].flatMap((button) => {
    const there = button.getBoundingClientRect();
    const dx = there.x + there.width / 2 - (here.x + here.width / 2);
    const dy = there.y + there.height / 2 - (here.y + here.height / 2);
    const [ahead, aside] = [dx * x + dy * y, Math.abs(dx * y + dy * x)];
    const isBeyond = there.width > 0 && ahead > (x ? here.width : here.height) / 2;
    return isBeyond ? { button, distance: ahead + SIDEWAYS_COST * aside } : [];
  });
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.button;
}
