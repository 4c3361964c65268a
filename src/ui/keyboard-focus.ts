import { useEffect, type RefObject } from 'react';

const CONTROLS = 'a[href], :is(button, input, select):enabled, summary';

let isTabbing = false;
addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'));
addEventListener('pointerdown', () => (isTabbing = false));

/** Whether the player gets about with Tab, and so expects Space to press what has the focus. */
export const usesFocus = (): boolean => isTabbing;

function isFocusLost(): boolean {
  const focused = document.activeElement;
  return !focused || focused === document.body || focused.matches(':disabled');
}

/** The parts of the page that look after their own focus. */
const keptAreas = new WeakSet<Element>();

/** When a move takes away the focused control, the next one marked `data-primary` gets the focus. */
export function useKeptFocus(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    if (area.current) keptAreas.add(area.current);
    const hasJustArrived = document.activeElement?.matches('h1');
    if (!isTabbing || !(isFocusLost() || hasJustArrived)) return;
    area.current?.querySelector<HTMLElement>('[data-primary]:enabled')?.focus();
  });
}

/** Given the control that had the focus and then its ancestors, focuses what has taken its place. */
function refocus(trail: readonly HTMLElement[]): void {
  const remains = trail.filter(({ isConnected }) => isConnected);
  if (remains.some((part) => keptAreas.has(part))) return;
  // One that is disabled while it works gets the focus back afterwards.
  if (remains[0] === trail[0]) return isTabbing ? trail[0]?.focus() : undefined;

  for (const part of remains) {
    const heading = part.querySelector('h1');
    if (heading) {
      heading.tabIndex = -1;
      heading.focus();
    }
    // The page may be loading still, and will have a heading.
    if (!heading && (part.id === 'app' || !isTabbing)) return;
    const next =
      part.querySelector<HTMLElement>('[data-primary]:enabled') ??
      (heading ? null : part.querySelector<HTMLElement>(CONTROLS));
    if (isTabbing) next?.focus();
    if (!isFocusLost()) return;
  }
}

/** Catches the focus when its control goes: it moves to a neighbour, or to a new page's heading. */
export function catchLostFocus(): void {
  const trails = { page: [] as HTMLElement[], dialog: [] as HTMLElement[] };
  const note = (event: Event): void => {
    const trail = event.composedPath().filter((part) => part instanceof HTMLElement);
    trails[trail.some((part) => part.matches('dialog')) ? 'dialog' : 'page'] = trail;
  };
  addEventListener('focusin', note);
  // Safari gives no focus to what is clicked.
  addEventListener('click', note, { capture: true });

  new MutationObserver(() => {
    if (isFocusLost()) refocus(trails[document.querySelector('dialog[open]') ? 'dialog' : 'page']);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
