// For tests that play with no pointer.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { violationsOn } from './browser.ts';

/** A window of 1280 by 720 at 200% zoom. */
const ZOOMED = { width: 640, height: 360 };

const MOST_TABS = 60;

const hasFocus = (target: Locator) =>
  target.evaluate((element) => element.matches(':focus-visible'));

export const expectFocusOn = (target: Locator) =>
  expect.poll(() => hasFocus(target), { interval: 30 }).toBe(true);

/** Presses Tab, or Shift+Tab if the control comes earlier, until it has the focus. */
export async function tabTo(target: Locator) {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await target.evaluate((element) => {
      const focused = element.ownerDocument.activeElement;
      if (element === focused) return undefined;
      const isPast = element.compareDocumentPosition(focused) & element.DOCUMENT_POSITION_FOLLOWING;
      return isPast ? 'Shift+Tab' : 'Tab';
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function enter(target: Locator) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

/** The board's controls that lie outside the window, under something else, or cut their text. */
const cutOff = (page: Page) =>
  page.evaluate(() => {
    const { document } = globalThis;
    const main = document.querySelector('main');
    const area = document.querySelector('dialog[open]') ?? main;
    const controls = [...area.querySelectorAll('button:enabled')].filter(
      (control) => control.checkVisibility() && !control.closest('[inert]'),
    );
    const faulty = controls.filter((control) => {
      control.scrollIntoView({ block: 'nearest' });
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isCut = [...control.querySelectorAll('.one-line')].some(
        (line) => line.scrollWidth > line.clientWidth,
      );
      return left < 0 || right > main.clientWidth + 0.5 || !control.contains(onTop) || isCut;
    });
    const scrolls = main.scrollWidth > main.clientWidth;
    return [...faulty.map(({ textContent }) => textContent), ...(scrolls ? ['sideways'] : [])];
  });

/** Has axe look at a phase by day, and then in the evening at 200% zoom, where all must be in reach. */
export async function checkPhase(page: Page, selector: string) {
  const size = page.viewportSize();
  await page.locator(selector).first().waitFor();
  expect(await violationsOn(page), `${selector} by day`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(ZOOMED);
  await page.locator(selector).first().waitFor();
  expect(await violationsOn(page), `${selector} in the evening, zoomed`).toEqual([]);
  expect(await cutOff(page), selector).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(size);
}
