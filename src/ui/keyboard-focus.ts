import { useEffect, type RefObject } from 'react';

let isTabbing = false;
addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'));
addEventListener('pointerdown', () => (isTabbing = false));

/** Whether the player gets about with Tab, and so expects Space to press what has the focus. */
export const usesFocus = (): boolean => isTabbing;

/** When a move takes away the focused control, the next one marked `data-primary` gets the focus. */
export function useKeptFocus(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const focused = document.activeElement;
    if (!isTabbing || (focused !== document.body && !focused?.matches(':disabled'))) return;
    area.current?.querySelector<HTMLElement>('[data-primary]:enabled')?.focus();
  });
}
