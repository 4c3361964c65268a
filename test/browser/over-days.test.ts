import { createECDH } from 'node:crypto';
import { expect } from 'vitest';
import { guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  DESKTOP,
  newDevice,
  PHONE,
  siteOf,
  textOf,
} from './browser.ts';

/** A server with three guests. At a table of Can't Stop, whoever is named first starts. */
async function friends() {
  const server = await riggedServer();
  const [ann, ben, cat] = await Promise.all(['Ann', 'Ben', 'Cat'].map((n) => guest(server.url, n)));

  async function start([host, ...others], clock = { days: 1 }) {
    const players = others.length + 1;
    const { id } = await host.post('/api/tables', { game: 'cant-stop', players, clock });
    for (const other of others) await other.post(`/api/tables/${id}/join`);
    await host.post(`/api/tables/${id}/start`);
    return id;
  }
  async function playTurn(id, player) {
    server.nextDice(3, 4, 3, 4);
    for (const move of ['roll', 'take 7 7', 'stop']) {
      const [{ seat, id: prompt }] = (await player.get(`/api/tables/${id}`)).prompts;
      await player.post(`/api/tables/${id}/moves`, { seat, prompt, move });
    }
  }
  return { server, site: siteOf(server), ann, ben, cat, start, playTurn };
}

const link = (page, name) => page.getByRole('link', { name });
const titleOf = (page) => () => page.title();
const ticketsOn = (page) => async () =>
  (await page.locator('.ticket-text').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));

browserTest('games over days are listed by whose turn it is, and kept current', async () => {
  const { site, ann, ben, cat, start, playTurn } = await friends();
  await start([ann, cat], { days: 3 });
  const withBen = await start([ben, ann]);
  const page = await newDevice(PHONE, { token: ann.token });
  await page.goto(site);
  await link(page, 'My games 1 is waiting for you').tap();
  await expect
    .poll(ticketsOn(page))
    .toEqual([
      'Your turn 3 days left Can’t Stop with Cat just now',
      'Waiting for Ben Can’t Stop with Ben just now',
    ]);
  await expect.poll(titleOf(page)).toBe('(1) My games · Parlour');
  await page.getByText('Notifications need HTTPS or localhost.').waitFor();

  await playTurn(withBen, ben);
  await expect
    .poll(ticketsOn(page))
    .toEqual([
      'Your turn 24 hours left Can’t Stop with Ben just now',
      'Your turn 3 days left Can’t Stop with Cat just now',
    ]);
  await expect.poll(titleOf(page)).toBe('(2) My games · Parlour');

  await link(page, 'Can’t Stop with Ben').tap();
  await expect.poll(titleOf(page)).toBe('(1) Your turn · Can’t Stop · Parlour');
  await playTurn(withBen, ann);
  await expect.poll(titleOf(page)).toBe('(1) Can’t Stop · Parlour');
});

browserTest('a larger table names whom it waits for, and says when a bot plays', async () => {
  const { site, ann, ben, cat, start, playTurn } = await friends();
  const id = await start([ben, cat, ann]);
  const page = await newDevice(PHONE, { token: ann.token });
  await page.goto(`${site}/me`);
  await link(page, 'Waiting for Ben').waitFor();
  await playTurn(id, ben);
  await link(page, 'Waiting for Cat').waitFor();
  await ann.post(`/api/tables/${id}/away`);
  await link(page, 'A bot is playing for you').waitFor();
  await ann.post(`/api/tables/${id}/resign`);
  await link(page, 'You have resigned').waitFor();
  expect(await button(page, /^Resign/).count()).toBe(0);
});

browserTest('a link makes a second device the same guest, once', async () => {
  const { site, ann, ben, cat, start } = await friends();
  const id = await start([ann, ben]);
  await start([ben, cat]);
  const laptop = await newDevice(DESKTOP, { token: ann.token });
  await laptop.goto(`${site}/me`);
  await button(laptop, 'Play on another device').click();
  await laptop.getByRole('dialog').waitFor();
  const address = await laptop.getByLabel('Your one-time link', { exact: true }).inputValue();
  expect(address).toMatch(new RegExp(`^${site}/link#[\\w-]{22}$`));
  await laptop.keyboard.press('Escape');

  const phone = await newDevice(PHONE, { token: cat.token });
  await phone.goto(address);
  await phone.getByText('This browser plays as Cat, with 1 unfinished game.').waitFor();
  await checkAccess(phone, '.link-warning');
  await button(phone, 'Play as Ann').tap();
  await link(phone, 'Can’t Stop with Ben').tap();
  await button(phone, 'Roll').tap();
  await expect.poll(async () => (await ann.get(`/api/tables/${id}`)).prompts[0].id).toBe(2);

  await phone.goto(address);
  await phone.getByRole('heading', { name: 'This link has been used or has run out.' }).waitFor();

  // A name chosen on one device is taken up by the other, and not put back.
  await phone.goto(site);
  await phone.locator('.ticket').waitFor();
  await phone.getByLabel('Your name').fill('Annie');
  await button(phone, 'Invite friends').first().tap();
  await phone.waitForURL(/\/t\//);
  await button(laptop, 'Play on another device').click();
  await expect.poll(textOf(laptop, '.me-plate')).toEqual(['Annie']);
  expect(await ann.get('/api/me')).toEqual({ name: 'Annie' });
});

browserTest('finished games become results, and stale ones can be left', async () => {
  const server = await riggedServer();
  const solitaire = await startedTable(server.url, ['Ann']);
  await solitaire.finish();
  const [ann] = solitaire.players;
  const [{ turns }] = (await ann.get('/api/me/tables?over=true')).tables;
  const ben = await guest(server.url, 'Ben');
  const open = async () => (await ann.post('/api/tables', { game: 'cant-stop', players: 2 })).id;
  for (const resigner of [ben, ben, undefined]) {
    const path = `/api/tables/${await open()}`;
    await ben.post(`${path}/join`);
    await ann.post(`${path}/start`);
    await resigner?.post(`${path}/resign`);
  }
  await open();

  const page = await newDevice({ ...PHONE, colorScheme: 'dark' }, { token: ann.token });
  await page.goto(`${siteOf(server)}/me`);
  await page.getByText('Won 2 of 2').waitFor();
  await button(page, 'Leave Can’t Stop').tap();
  await button(page, 'Leave').tap();
  await button(page, 'Resign Can’t Stop with Ben').tap();
  await button(page, 'Resign').tap();

  await page.getByText('No game is under way.').waitFor();
  await page.getByText('Won 2 of 3').waitFor();
  expect(await page.locator('.rival').ariaSnapshot()).toMatch(/won 2 and lost 1 against\s.*Ben/s);
  expect(await textOf(page, '.verdict')()).toEqual(['Lost', 'Won', 'Won', `${turns} turns`]);
  await link(page, `Solo best: ${turns} turns`).tap();
  await page.waitForURL(`**/t/${solitaire.id}`);
});

browserTest('this device’s games are listed with no network', async () => {
  const page = await newDevice(PHONE);
  await page.goto(`http://localhost:${(await riggedServer()).port}`);
  await button(page, 'Play Can’t Stop against a bot').tap();
  await page.locator('.game-screen').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await page.context().setOffline(true);
  await page.goto(new URL('/me', page.url()).href);
  await page.getByText('The server can’t be reached').waitFor();
  await expect.poll(ticketsOn(page)).toEqual([expect.stringMatching(/Easy.*On this device/)]);
});

/** A browser on `localhost` with notifications turned on. It never asks a real push service. */
async function notified({ server, ann }, device, subscription) {
  const site = `http://localhost:${server.port}`;
  const page = await newDevice(device, { whole: true });
  const context = page.context();
  await context.addCookies([{ name: 'parlour', value: ann.token, url: site }]);
  await context.grantPermissions(['notifications']);
  await context.addInitScript((given) => {
    const made = given && { ...given, options: {}, toJSON: () => given, unsubscribe() {} };
    Object.assign(globalThis.PushManager?.prototype ?? {}, {
      getSubscription: async () => made ?? null,
      subscribe: async () => made ?? Promise.reject(new Error('No push service.')),
    });
  }, subscription);
  // The server greets the socket by which a guest with a table hears of turns.
  const listening = new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('changed') && resolve()),
    ),
  );
  await page.goto(`${site}/me`);
  await page.getByLabel('On', { exact: true }).click();
  await page.getByText('This browser is told').waitFor();
  return { page, site, listening };
}

browserTest('with no service worker, a tab notifies, and a tap opens the table', async () => {
  const company = await friends();
  const { ann, ben, start, playTurn } = company;
  const id = await start([ben, ann]);
  const { page, listening } = await notified(company, { ...DESKTOP, serviceWorkers: 'block' });
  await page.evaluate(() => {
    globalThis.shown = [];
    globalThis.Notification = class extends globalThis.Notification {
      constructor(...details) {
        super(...details);
        globalThis.shown.push(this);
      }
    };
  });

  await listening;
  await playTurn(id, ben);
  await expect
    .poll(() => page.evaluate(() => globalThis.shown.map(({ title, body }) => [title, body])))
    .toEqual([['Your turn', 'Can’t Stop · Ben']]);
  await page.evaluate(() => globalThis.shown[0].dispatchEvent(new Event('click')));
  await page.waitForURL(`**/t/${id}`);
});

browserTest('the service worker shows a turn once, whether a tab or a push tells it', async () => {
  const company = await friends();
  const { ann, ben, start, playTurn } = company;
  const id = await start([ben, ann]);
  const { page, site, listening } = await notified(company, DESKTOP);
  // Asking Chromium for its notifications can lose one that is just then being shown.
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const { prototype } = globalThis.ServiceWorkerRegistration;
    const { showNotification } = prototype;
    prototype.showNotification = async function (...details) {
      await showNotification.apply(this, details);
      globalThis.hasShown = true;
    };
  });
  const shown = () =>
    page.evaluate(async () => {
      const worker = await navigator.serviceWorker.ready;
      return (await worker.getNotifications()).map(({ data }) => data);
    });

  await listening;
  await playTurn(id, ben);
  await page.waitForFunction(() => globalThis.hasShown);
  await expect.poll(shown).toMatchObject([{ table: id, title: 'Your turn' }]);

  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devTools.send('ServiceWorker.enable');
  const pushed = { ...(await shown())[0], body: 'By push' };
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: site,
    registrationId: await registered,
    data: JSON.stringify(pushed),
  });
  await expect.poll(shown).toEqual([pushed]);

  await link(page, 'Can’t Stop with Ben').click();
  await expect.poll(shown).toEqual([]);
});

// The guest has no table, so the server has nothing to send to this endpoint.
browserTest('a subscription is given to the server, and taken back', async () => {
  const p256dh = createECDH('prime256v1').generateKeys('base64url');
  const endpoint = 'https://fcm.googleapis.com/never-sent-to';
  const subscription = { endpoint, keys: { p256dh, auth: 'A'.repeat(22) } };
  const { page } = await notified(await friends(), DESKTOP, subscription);
  await page.getByText('told even while Parlour is closed').waitFor();

  const answer = page.waitForResponse((response) => response.request().method() === 'DELETE');
  await page.getByLabel('Off', { exact: true }).click();
  expect((await answer).request().postDataJSON()).toEqual({ endpoint });
  expect((await answer).status()).toBe(200);
});
