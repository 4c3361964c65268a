import type { ReactNode } from 'react';

/** A screen reader queues a line as it appears. Left for longer, it would clutter the page. */
const KEPT_MS = 5000;

/** Has a screen reader say these lines, after all that it has been given before. */
export function announce(...lines: string[]): void {
  // Behind an open dialog the page is inert, and its region is silent.
  const stage = [...document.querySelectorAll('#app, dialog[open]')].at(-1);
  const region = stage?.querySelector(':scope > .announcements');
  for (const line of lines) {
    // A new element is spoken even if its text is the same as the last one's.
    const paragraph = Object.assign(document.createElement('p'), { textContent: line });
    region?.append(paragraph);
    setTimeout(() => paragraph.remove(), KEPT_MS);
  }
}

/** Takes what has been said off the page, so that the next holder of the device can't find it. */
export function forgetAnnouncements(): void {
  for (const region of document.querySelectorAll('.announcements')) region.replaceChildren();
}

/** Where `announce` writes. The app has one, and so has each dialog. */
export function Announcements(): ReactNode {
  return (
    <div
      className="announcements for-screen-readers"
      aria-live="polite"
      aria-relevant="additions"
    />
  );
}
