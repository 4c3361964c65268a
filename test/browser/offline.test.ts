import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parlour, serverProcess } from '../support/cli.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  newDevice,
  PHONE,
  play,
  press,
  siteOf,
  versionOn,
} from './browser.ts';
import { localSite, onBox, ownTurn, phoneWithApp } from './kept-app.ts';

const ON_DEVICE = /\/t\/here-\w+$/;
const ON_SERVER = /\/t\/\w+$/;

/** Has loaded the home page once. Now there is no server, no network and no HTTP cache. */
async function strandedPhone() {
  const server = await serverProcess();
  const page = await phoneWithApp(server);
  await server.stop('SIGKILL');
  await page.context().setOffline(true);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  return { page, home: localSite(server) };
}

/** By keyboard, since the curtain and the board drop a tap that comes too soon. */
async function planInSecret(page) {
  await page.locator('.curtain-reveal').press('Enter');
  const places = page.locator('.gd-place:enabled');
  await places.first().press('Enter');
  if (await page.locator('.gd-you.gd-cop').isVisible()) await places.nth(1).press('Enter');
  await button(page, 'Confirm in secret').press('Enter');
}

async function expectToMove(page, move) {
  const version = await versionOn(page);
  await move();
  await expect.poll(() => versionOn(page)).toBeGreaterThan(version);
}

browserTest(
  'with no network, a game against a bot survives a reload and a second tab',
  async () => {
    const { page } = await strandedPhone();
    await onBox(page, 'Can’t Stop', 'Invite friends').tap();
    await page.getByRole('alert').getByText('Inviting friends needs the server').waitFor();

    await button(page, 'Play a bot').tap();
    await play([page], 2);
    await ownTurn(page);
    const version = await versionOn(page);
    await page.reload();
    await ownTurn(page);
    expect(await versionOn(page)).toBe(version);

    const tab = await page.context().newPage();
    await tab.goto(page.url());
    for (const [mover, other] of [
      [tab, page],
      [page, tab],
    ]) {
      await play([mover], 2);
      await Promise.all([ownTurn(mover), ownTurn(other)]);
      await expect.poll(async () => (await versionOn(other)) - (await versionOn(mover))).toBe(0);
    }
    expect(await versionOn(tab)).toBeGreaterThanOrEqual(version + 4);

    await tab.goto(`${page.url()}x`);
    await tab.getByRole('heading', { name: /kept in the browser where it began/ }).waitFor();
  },
);

browserTest('with no network, the other games and languages open, also on one device', async () => {
  const { page, home } = await strandedPhone();
  await onBox(page, 'Gangster’s Dilemma', 'One device').tap();
  await page.getByLabel('Someone on this device').fill('Bob');
  await button(page, 'Add').tap();
  await button(page, 'Fill the free seats with bots').tap();
  await button(page, /^Normal/).tap();
  await button(page, 'Start').tap();
  const holder = page.locator('.curtain bdi');
  const first = await holder.innerText();
  await planInSecret(page);
  await holder.filter({ hasNotText: first }).waitFor();
  await page.reload();
  await holder.filter({ hasNotText: first }).waitFor();
  await expectToMove(page, () => planInSecret(page));

  await page.goto(home);
  // The game in play pushes the boxes down when it is found, and a tap would miss.
  await page.locator('.ticket').waitFor();
  // With a draft, the first question is the same whatever the dice say.
  await button(page, 'Choose the teams and bots').tap();
  await page.getByRole('radio', { name: /draft/i }).click();
  await page.getByRole('radio', { name: /draft/i, checked: true }).waitFor();
  await button(page, 'Start').tap();
  await page.locator('.tr-caption').getByText('Choose your character.').waitFor();
  await expectToMove(page, async () => {
    await page.locator('.tr-gallery button:enabled').first().press('Enter');
    await button(page, /^Race as/).press('Enter');
  });
  await expect.poll(() => page.workers().length).toBe(1);

  await page.goto(home);
  for (const [code, title] of [
    ['nb', 'Lagløpet'],
    ['zh-Hant', '團隊競速'],
    ['zh-Hans', '团队竞速'],
  ]) {
    await page.locator('.home-language select').selectOption(code);
    await page.getByRole('article', { name: title }).waitFor();
  }
});

browserTest('the app can be installed, and a setting keeps games on the server', async () => {
  const page = await phoneWithApp(await riggedServer(), { whole: true });
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  // A browser without a window makes no offer of its own.
  await page.evaluate(() => {
    const prompt = async () => (globalThis.wasPrompted = true);
    globalThis.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Settings').tap();
  await page.getByText('Ready to play offline').waitFor();
  await checkAccess(page, '.app-card');
  await button(page, 'Install Parlour').tap();
  expect(await page.evaluate(() => globalThis.wasPrompted)).toBe(true);

  await page.getByRole('radio', { name: 'On the server' }).check();
  await page.keyboard.press('Escape');
  await button(page, 'Play a bot').tap();
  await ownTurn(page);
  expect(page.url()).toMatch(ON_SERVER);

  for (const path of ['/healthz', '/metrics', '/api/openapi.json', '/socket.io/']) {
    const [response] = await Promise.all([
      page.waitForResponse((response) => response.url().endsWith(path)),
      page.goto(new URL(path, page.url()).href),
    ]);
    expect([path, response.fromServiceWorker()]).toEqual([path, false]);
  }
});

browserTest('over plain HTTP, games run on the server for as long as it is there', async () => {
  const server = await serverProcess();
  const page = await newDevice(PHONE);
  await page.goto(siteOf(server));
  await button(page, 'Settings').tap();
  await page.getByText('Installing needs HTTPS or localhost').waitFor();
  await page.getByText('Everything else works.').waitFor();
  await page.keyboard.press('Escape');

  const rules = page.waitForResponse(/assets\/box-/);
  await button(page, 'Play a bot').tap();
  await Promise.all([ownTurn(page), rules.then((response) => response.finished())]);
  expect(page.url()).toMatch(ON_SERVER);

  await page.goBack();
  await server.stop('SIGKILL');
  await button(page, 'Play a bot').tap();
  await play([page], 2);
  expect(page.url()).toMatch(ON_DEVICE);
});

browserTest('full storage is explained, and loses nothing', async () => {
  const server = await riggedServer();
  const page = await phoneWithApp(server);
  await button(page, 'Play a bot').tap();
  await ownTurn(page);
  const version = await versionOn(page);

  await page.evaluate(() => {
    globalThis.IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Roll').tap();
  await page.getByRole('alert').getByText('no room to save the game').waitFor();
  await page.reload();
  await ownTurn(page);
  expect(await versionOn(page)).toBe(version);
});

browserTest(
  'with storage blocked, the server runs the game, or the page says why not',
  async () => {
    const page = await newDevice(PHONE);
    await page.addInitScript(() => {
      globalThis.IDBFactory.prototype.open = () => {
        throw new DOMException('', 'SecurityError');
      };
    });
    await page.goto(localSite(await riggedServer()));
    await button(page, 'Play a bot').tap();
    await ownTurn(page);
    expect(page.url()).toMatch(ON_SERVER);

    await page.goBack();
    await page.context().setOffline(true);
    await button(page, 'Play a bot').tap();
    await page.getByRole('alert').getByText('won’t let Parlour save games').waitFor();
  },
);

browserTest('games stored by the first version go on, end, and lead to another', async () => {
  const server = await riggedServer();
  const page = await newDevice(PHONE);
  const stored = JSON.parse(readFileSync('test/fixtures/device-database-1.json', 'utf8'));
  await page.goto(`${localSite(server)}/healthz`);
  await page.evaluate(({ table, entries }) => {
    const opening = globalThis.indexedDB.open('parlour', 1);
    opening.onupgradeneeded = () => {
      const tables = opening.result.createObjectStore('tables', { keyPath: 'id' });
      tables.add({ ...table, settings: new Map() });
      const log = opening.result.createObjectStore('entries');
      entries.forEach((entry, index) => log.add(entry, [table.id, index + 1]));
    };
    return new Promise((resolve) => (opening.onsuccess = resolve));
  }, stored);

  await page.goto(`${localSite(server)}/t/${stored.table.id}`);
  await ownTurn(page);
  expect(await versionOn(page)).toBe(stored.entries.length);
  await press(button(page, /^Stop/));
  await page.getByRole('link', { name: 'Replay' }).tap();
  await button(page, 'More').tap();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the record').tap(),
  ]);
  const replayed = await parlour(['replay', await download.path(), '--json']);
  expect(JSON.parse(replayed.stdout).winners).toHaveLength(1);

  await page.getByRole('link', { name: 'Back to the table' }).tap();
  await press(button(page, 'Another game'));
  await button(page, /Team Race/).tap();
  await page.locator('.lobby-foot, .tr-racer').first().waitFor();
  expect(page.url()).toMatch(ON_DEVICE);
  expect(page.url()).not.toContain(stored.table.id);
});
