import { expect } from 'vitest';
import { guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, checkAccess, DESKTOP, newDevice, siteOf } from './browser.ts';

const focusOn = (page) => () =>
  page.evaluate(() => {
    const { tagName, ariaLabel, innerText } = globalThis.document.activeElement;
    return `${tagName} ${ariaLabel ?? innerText}`.replace(/\s+/g, ' ');
  });

/** Presses Tab until the focus is on this control, and returns how far across each stop was. */
async function tabTo(page, name) {
  const stops = [];
  while (!name.test(await focusOn(page)())) {
    expect(stops.length, `presses of Tab on the way to ${name}`).toBeLessThan(40);
    await page.keyboard.press('Tab');
    const across = () => globalThis.document.activeElement.closest('.lobby-cards > *')?.offsetLeft;
    stops.push(await page.evaluate(across));
  }
  return stops.filter(Boolean);
}

async function choose(page, name) {
  await tabTo(page, name);
  await page.keyboard.press('Enter');
}

browserTest('a keyboard gets from the home page to a game, and on to the next', async () => {
  const page = await newDevice({ ...DESKTOP, reducedMotion: 'reduce' });
  const focus = focusOn(page);
  await page.goto(siteOf(await riggedServer()));
  await page.locator('.home-links').waitFor();
  await choose(page, /^BUTTON Invite friends/);
  await expect.poll(focus).toBe('H1 Can’t Stop');
  await expect.poll(() => page.title()).toBe('Who’s playing · Can’t Stop · Parlour');

  await page.locator('.invite-link').waitFor();
  await choose(page, /^BUTTON Add a bot/);
  await choose(page, /^BUTTON Normal/);
  await expect.poll(focus).toMatch(/^BUTTON bot ?Choose another bot in the place of Normal$/);
  await tabTo(page, /^BUTTON Rules/);
  const columns = await tabTo(page, /^BUTTON Start/);
  expect(new Set(columns).size).toBe(3);
  expect(columns).toEqual(columns.toSorted((a, b) => a - b));
  await page.keyboard.press('Enter');
  await expect.poll(focus).toMatch(/^BUTTON Roll/);

  await choose(page, /^BUTTON Table menu/);
  await choose(page, /^BUTTON Resign/);
  await choose(page, /^BUTTON Yes, resign/);
  await button(page, 'Another game').waitFor();
  await choose(page, /^BUTTON Another game/);
  await choose(page, /^BUTTON Team Race/);
  await expect.poll(focus).toBe('H1 Team Race');
  await choose(page, /^BUTTON .* you · host$/);
  await checkAccess(page, '.swap-choice');
  await page.keyboard.press('Escape');
  await expect.poll(focus).toMatch(/you · host$/);
});

/** What would need sideways scrolling, or is too small to touch. A board answers for itself. */
function misfits() {
  const { document, getComputedStyle, innerWidth } = globalThis;
  const stage = [...document.querySelectorAll('body, dialog[open]')].at(-1);
  const parts = [document.documentElement, ...stage.querySelectorAll(':not(.game-board *)')];
  const scrolls = (part) =>
    part.scrollWidth > part.clientWidth + 1 && part.matches('html, main, .dialog-body');
  const isBadTarget = (part) => {
    if (!part.matches('a, button, input, select, summary') || !part.checkVisibility()) return false;
    const isStretched = getComputedStyle(part, '::after').inset === '0px';
    const { left, right, width, height } = (
      isStretched ? part.offsetParent : part
    ).getBoundingClientRect();
    return Math.min(width, height) < 43.5 || left < -1 || right > innerWidth + 1;
  };
  return parts
    .filter((part) => scrolls(part) || isBadTarget(part))
    .map(({ outerHTML }) => outerHTML.slice(0, 100));
}

browserTest('the frame passes axe, and fits a narrow phone and 200% zoom', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const [ann] = table.players;
  const page = await newDevice({ reducedMotion: 'reduce' }, { token: ann.token });
  const go = (path) => page.goto(siteOf(server) + path);
  async function check(selector) {
    await page.locator(selector).first().waitFor();
    for (const size of [
      { width: 640, height: 360 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(size);
      await expect.poll(() => page.evaluate(misfits), { timeout: 5000 }).toEqual([]);
    }
    await checkAccess(page, selector);
  }
  async function checkDialog(opener, selector) {
    await button(page, opener).first().click();
    await check(selector);
    await page.keyboard.press('Escape');
  }

  await go('/');
  await check('.ticket');
  await checkDialog('Settings', '.app-card');
  await page.getByRole('link', { name: 'Your turn' }).click();
  await check('.read-position');
  await checkDialog('Rules', '.lesson-link');
  await button(page, 'Table menu').click();
  await check('.sheet-table');
  await button(page, 'Game log').click();
  await check('dialog .log');
  await checkDialog('Position', '.position-words li');
  await go('/healthz');
  await table.finish();
  await go(`/t/${table.id}`);
  await check('.ending');

  const request = { game: 'gangsters-dilemma', players: 7, bots: ['normal'] };
  const { id } = await (await guest(server.url, 'Cy')).post('/api/tables', request);
  await go(`/t/${id}`);
  await check('.lobby-join');

  const position = { game: 'cant-stop', players: 3, bots: ['normal'], moves: ['1: roll'] };
  await go(`/t/${(await ann.post('/api/tables/from-position', position)).id}`);
  await check('.lobby-position');
  await checkDialog('Add a bot', '.bot-choice');
  expect(await page.getByRole('radio', { name: 'Jump' }).isDisabled()).toBe(true);
  expect(await button(page, 'Another game').count()).toBe(0);
  expect(await page.getByRole('group', { name: 'Seats' }).count()).toBe(0);
  await button(page, 'Move to seat 2').click();
  await page.locator('.place:nth-child(2)', { hasText: 'Ann' }).waitFor();

  await go('/me');
  await check('.recent-replay');
  await page.locator('.ticket', { hasText: 'From a position' }).waitFor();
  const ways = page.locator('.recent-replay');
  expect(await ways.evaluateAll((links) => links.map(({ pathname }) => pathname))).toEqual([
    `/replay/${table.id}`,
    `/review/${table.id}`,
  ]);
  await checkDialog(/^Leave Can’t Stop/, 'dialog .button-row');
  await checkDialog('Play on another device', '.other-device-code svg');
  await go('/nowhere');
  await check('.dead-end');

  await page.setViewportSize(DESKTOP.viewport);
  await go(`/tv/${table.id}`);
  await checkAccess(page, '.tv-result');
});
