// Finds what to point at. It reads the board as the learner does, so boards know nothing of lessons.

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const matching = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];

const isPressed = (selector: string): boolean =>
  matching(selector).some((control) => control.getAttribute('aria-pressed') === 'true');

/** The next control of each way to answer. Once a way is begun, the others are left out. */
export function nextControls(ways: readonly (readonly string[])[]): HTMLElement[] {
  const progress = ways.map((touches) => touches.filter(isPressed).length);
  const next = ways
    .filter((_, index) => progress[index] === Math.max(...progress))
    .flatMap((touches) => touches.find((selector) => !isPressed(selector)) ?? []);
  return [...new Set(next.flatMap(matching))];
}

/** An element with a margin, but within the window. `undefined` if it is out of sight. */
export function boxAround(element: Element, margin: number): Box | undefined {
  const { left, top, right, bottom, width } = element.getBoundingClientRect();
  const ceiling = element.closest('main')?.getBoundingClientRect().top ?? 0;
  const x = Math.round(Math.max(left - margin, 1));
  const y = Math.round(Math.max(top - margin, ceiling + 1));
  const box = {
    left: x,
    top: y,
    width: Math.round(Math.min(right + margin, innerWidth - 1)) - x,
    height: Math.round(Math.min(bottom + margin, innerHeight - 1)) - y,
  };
  return width > 0 && box.width > 0 && box.height > 0 ? box : undefined;
}
