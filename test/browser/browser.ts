import { readFileSync } from 'node:fs';
import { chromium, type Browser, type Page } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { client } from '../support/client.ts';
import { onFileFinished } from '../support/file-ending.ts';

// On `localhost` a browser allows things that a phone on the home network does not get.
const HOST = 'parlour.test';

export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export const IN_MOTION = { reducedMotion: 'no-preference' };

export const browserTest = test.skipIf(!inject('chromium'));

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const browsers = new Map<string, Promise<Browser>>();

function launch(executablePath: string) {
  const args = [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
    '--disable-background-networking',
    '--no-proxy-server',
  ];
  if (!browsers.has(executablePath)) {
    const browser = chromium.launch({ executablePath, args });
    browsers.set(executablePath, browser);
    onFileFinished(async () => {
      browsers.delete(executablePath);
      await (await browser).close();
    });
  }
  return browsers.get(executablePath);
}

export const siteOf = ({ port }) => `http://${HOST}:${port}`;

/** The API's path for the table that a page's address or an invite leads to. */
export const tablePath = (url: string) => new URL(url).pathname.replace('/t/', '/api/tables/');

/** The API as the person whose browser this is. */
export async function apiOf(page: Page, server) {
  const [{ value: token }] = await page.context().cookies();
  return client(server.url, token);
}

/**
 * A browser of its own, with its own cookies. Any error on its pages fails the test. Only a `whole`
 * one has notifications and can install an app. At instant speed it is still and silent unless the
 * device says otherwise, which saves a fifth of its work.
 */
export async function newDevice(
  device = DESKTOP,
  { speed = 'instant', token, locale = 'en-GB', whole = false } = {},
) {
  const browser = await launch(inject(whole ? 'chromium' : 'shell'));
  const isQuiet = speed === 'instant' && device.reducedMotion !== 'no-preference';
  const reducedMotion = isQuiet ? 'reduce' : undefined;
  const context = await browser.newContext({ locale, reducedMotion, ...device });
  context.setDefaultTimeout(45_000);
  await context.addInitScript(
    (preferences) => {
      if (globalThis.origin === 'null') return;
      for (const [name, value] of Object.entries(preferences))
        localStorage[`parlour.${name}`] ??= value;
    },
    { speed, sound: isQuiet ? 'off' : 'on' },
  );
  if (token) await context.addCookies([{ name: 'parlour', value: token, domain: HOST, path: '/' }]);

  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => {
    const isNetwork = /^WebSocket (connection|is already)|^Failed to load resource/.test(
      message.text(),
    );
    if (message.type() === 'error' && !isNetwork) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const textOf = (page: Page, selector: string) => () =>
  page.locator(selector).allInnerTexts();

export const versionOn = async (page: Page) =>
  Number(await page.locator('.game-screen').getAttribute('data-version'));

export async function violationsOn(page: Page, options = {}) {
  // Text that is still fading in has too little contrast.
  await page.evaluate(async () => {
    const brief = globalThis.document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 1000);
    await Promise.allSettled(brief.map(({ finished }) => finished));
  });
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(AXE);
  return page.evaluate(async (given) => {
    const { violations } = await globalThis.axe.run({ ...given, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  }, options);
}

/**
 * Waits for this part of the page, and then has axe look at all of it, in light and in dark. To
 * keep within its time, CI looks in the page's own colours only.
 */
export async function checkAccess(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  const [own, other] = await page.evaluate(() =>
    globalThis.matchMedia('(prefers-color-scheme: dark)').matches
      ? ['dark', 'light']
      : ['light', 'dark'],
  );
  expect(await violationsOn(page), `${selector} in ${own}`).toEqual([]);
  if (process.env.CI) return;
  await page.emulateMedia({ colorScheme: other });
  const colours = { runOnly: ['color-contrast', 'link-in-text-block'] };
  expect(await violationsOn(page, colours), `${selector} in ${other}`).toEqual([]);
  await page.emulateMedia({ colorScheme: own });
}

const justRolled = new WeakSet<Page>();

/** Makes one sensible move with the page's own buttons. `false` if there is none to make. */
async function makeMove(page: Page) {
  const offered = await page.evaluate(() => {
    const { document } = globalThis;
    const [roll, stop] = document.querySelectorAll('.cs-roll-or-stop > .button');
    return {
      version: Number(document.querySelector('.game-screen')?.dataset.version),
      take: Boolean(document.querySelector('.cs-take:enabled')),
      roll: roll?.disabled === false,
      stop: stop?.disabled === false,
      risk: parseFloat(document.querySelector('.cs-risk b')?.textContent),
      wins: stop?.classList.contains('button-gold'),
    };
  });
  if (!offered.take && !offered.roll) return false;

  const stops = offered.stop && (offered.wins || offered.risk > 12);
  const target = offered.take
    ? page.locator('.cs-take').last()
    : button(page, stops ? /^Stop/ : 'Roll');
  // Only Roll can follow itself, after a bust. So soon, that would count as a double tap.
  if (offered.roll && !offered.stop && justRolled.has(page)) await page.waitForTimeout(500);
  justRolled[offered.take || stops ? 'delete' : 'add'](page);
  await target.click();
  await expect.poll(() => versionOn(page), { interval: 30 }).toBeGreaterThan(offered.version);
  return true;
}

// Looking without a pause takes the CPU from the bot and the page that are being waited for.
const IDLE_LOOK_MS = 100;

const isOver = (page: Page) => page.locator('.ending').isVisible();

/** Plays on these pages until the game ends, or that many moves are made. */
export async function play(pages: Page[], moves = Infinity) {
  for (let made = 0; made < moves && !(await isOver(pages[0]));) {
    const before = made;
    for (const page of pages) if (await makeMove(page)) made++;
    if (made === before) await pages[0].waitForTimeout(IDLE_LOOK_MS);
  }
}

const lastPress = new WeakMap();

/** Presses as a person does: not so soon after the last press that it counts as a double tap. */
export async function press(target) {
  const page = target.page();
  const wait = (lastPress.get(page) ?? 0) + 500 - Date.now();
  if (wait > 0) await page.waitForTimeout(wait);
  await target.click();
  lastPress.set(page, Date.now());
}
