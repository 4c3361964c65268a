import { expect } from 'vitest';
import { button, newDevice, PHONE } from './browser.ts';

/** A secure origin, where a browser runs a service worker. */
export const localSite = ({ port }) => `http://localhost:${port}`;

/** A phone on the home page, once its service worker has the whole app. */
export async function phoneWithApp(server, settings?) {
  const page = await newDevice(PHONE, settings);
  await page.goto(localSite(server));
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
  return page;
}

export const onBox = (page, title, name) =>
  button(page.getByRole('article', { name: title }), name);

/** Waits until Can't Stop asks this page for a move, so that the bot has nothing left to do. */
export const ownTurn = (page) =>
  page.locator('.cs-take:enabled, .cs-roll-or-stop > .button:enabled').first().waitFor();
