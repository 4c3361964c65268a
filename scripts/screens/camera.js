// Opens a screen in Chromium, and photographs it in any theme and language.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { SITE } from './parlour.js';

/** On a busy machine, the review of a long game takes a while. */
const LONGEST_WAIT_MS = 180_000;

const touch = { isMobile: true, hasTouch: true };
export const SIZES = {
  phone: { viewport: { width: 375, height: 667 }, ...touch },
  desktop: { viewport: { width: 1440, height: 900 } },
  narrow: { viewport: { width: 320, height: 568 }, ...touch },
  // 1280×720 at 200% zoom.
  zoomed: { viewport: { width: 640, height: 360 } },
  'forced-colours': { viewport: { width: 1024, height: 640 }, forcedColors: 'active' },
};

/** `port` is where the script's own server listens. No other host can be reached. */
export function launchChromium(port) {
  const installed = ['chromium-headless-shell', 'chromium', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  return chromium.launch({
    executablePath: process.env.PARLOUR_CHROMIUM ?? installed,
    args: [
      `--host-resolver-rules=MAP ${new URL(SITE).host} 127.0.0.1:${port}, MAP * ~NOTFOUND`,
      '--disable-background-networking',
      '--no-proxy-server',
    ],
  });
}

/** Shows what a screen has set up: `guest` at `path`, after `act`, once `ready` is on the page. */
export async function visit(browser, { guest, path, act, ready }, device) {
  const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...device });
  context.setDefaultTimeout(LONGEST_WAIT_MS);
  await context.addInitScript(() => (globalThis.localStorage['parlour.speed'] = 'instant'));
  if (guest) await context.addCookies([{ name: 'parlour', value: guest.token, url: SITE }]);
  const page = await context.newPage();
  await page.goto(SITE + path);
  await act?.(page);
  await page.locator(ready).first().waitFor();
  return page;
}

export async function photograph(page, { theme, language }) {
  await page.emulateMedia({ colorScheme: theme });
  // As if another tab had chosen it, so that whatever is open stays open.
  await page.evaluate((value) => {
    const key = 'parlour.language';
    globalThis.localStorage[key] = value;
    globalThis.dispatchEvent(new globalThis.StorageEvent('storage', { key }));
  }, language);
  await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  return page.screenshot();
}

/** Lays out some HTML at this width, and returns it as a JPEG of at most `maxBytes`, if it can be. */
export async function print(browser, html, { width, maxBytes = Infinity }) {
  const page = await browser.newPage({ viewport: { width, height: 100 } });
  await page.setContent(`<!doctype html><meta charset="utf-8">${html}`);
  await page.evaluate(() => globalThis.document.fonts.ready);
  let picture;
  for (let quality = 88; quality > 40 && !(picture?.length <= maxBytes); quality -= 4) {
    picture = await page.screenshot({ type: 'jpeg', quality, fullPage: true });
  }
  await page.close();
  return picture;
}

export const dataUrl = (bytes, type = 'image/png') =>
  `data:${type};base64,${bytes.toString('base64')}`;
