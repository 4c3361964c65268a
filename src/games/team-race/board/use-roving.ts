import { useLayoutEffect, useRef, type KeyboardEvent, type RefObject } from 'react';

interface Roving {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly role: 'toolbar';
  readonly onFocus: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** The nearest button straight above (−1) or below (1). */
function beyond(buttons: HTMLElement[], from: HTMLElement, way: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  return buttons
    .map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { button, across: Math.abs(x - here.x), down: (y - here.y) * way };
    })
    .filter(({ down }) => down > here.height / 2)
    .sort((a, b) => a.across + a.down - b.across - b.down)[0]?.button;
}

/** Props that make a group of buttons one stop for Tab, with the arrow keys to move inside it. */
export function useRoving(): Roving {
  const ref = useRef<HTMLDivElement>(null);
  const stop = useRef<HTMLElement>(undefined);
  const enabled = (): HTMLElement[] => [
    ...ref.current!.querySelectorAll<HTMLElement>('button:enabled'),
  ];

  function markStop(): void {
    const buttons = enabled();
    stop.current =
      buttons.find((button) => button === document.activeElement) ??
      buttons.find((button) => button === stop.current);
    for (const button of buttons)
      button.tabIndex = button === (stop.current ?? buttons[0]) ? 0 : -1;
  }
  useLayoutEffect(markStop);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = enabled();
    const from = event.target as HTMLElement;
    const along = (way: number): HTMLElement | undefined =>
      buttons.at((buttons.indexOf(from) + way) % buttons.length);
    const moves: Partial<Record<string, () => HTMLElement | undefined>> = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => beyond(buttons, from, -1) ?? along(-1),
      ArrowDown: () => beyond(buttons, from, 1) ?? along(1),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    };
    const next = moves[event.key]?.();
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    next.focus();
  }

  return { ref, role: 'toolbar', onFocus: markStop, onKeyDown };
}
