import { expect } from 'vitest';
import { IDLE_MS } from '../../src/web/table/prompts.ts';
import { serverProcess } from '../support/cli.ts';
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

async function sitAt(server, { id }, player, { device = PHONE, fakesTime = false } = {}) {
  const page = await newDevice(device, { token: player?.token });
  if (fakesTime) await page.clock.install();
  await page.goto(`${siteOf(server)}/t/${id}`);
  await page.locator('.top-bar').waitFor();
  return page;
}

async function lobbyOf(host, clock) {
  const { id } = await host.post('/api/tables', { game: 'cant-stop', players: 2, clock });
  return { id, path: `/api/tables/${id}`, players: [host] };
}

const setLocked = (page, isLocked) =>
  page.evaluate((value) => {
    const { document } = globalThis;
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isLocked);

async function choose(page, ...names) {
  for (const name of ['Table menu', ...names]) await button(page, name).click();
}

const read = (table) => table.players[0].get(table.path);
const absences = (table) => async () => (await read(table)).seats.map(({ absence }) => absence);
const banners = (page) => textOf(page, '.banner p');
const toast = (page, text) => page.locator('.notice-toasts').getByText(text).first().waitFor();
const ownTime = (page) => page.getByRole('timer', { name: 'Your time' });

browserTest('the host picks a clock, and one that the API set is shown too', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const table = await lobbyOf(ann, { seconds: 45 });
  const page = await sitAt(server, table, ann);
  const clock = async () => (await read(table)).clock;

  expect(await page.getByLabel('45 s').isChecked()).toBe(true);
  await page.getByLabel('Over days').click();
  await page.getByLabel('7 days').click();
  await expect.poll(clock).toEqual({ days: 7 });
  await page.getByRole('group', { name: 'Clock' }).getByLabel('None').click();
  await expect.poll(clock).toBe(null);
});

browserTest('when a clock runs out a bot plays, until the player comes back', async () => {
  const server = await riggedServer();
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => guest(server.url, name)));
  const table = await lobbyOf(ann, { seconds: 1 });
  await bob.post(`${table.path}/join`);
  // The page is open before the clock starts, or opening it would count as coming back.
  const page = await sitAt(server, table, ann, { device: DESKTOP });
  await button(page, 'Start').click();

  await expect.poll(banners(page)).toEqual(['A bot is playing for you.']);
  await expect.poll(textOf(page, '.log')).toEqual([expect.stringContaining('Ann rolls')]);
  const { version } = await read(table);
  await button(page, 'Take my seat back').click();
  const since = async () => (await read(table)).notices.filter((news) => news.version > version);
  await expect.poll(since).toContainEqual(expect.objectContaining({ type: 'back', name: 'Ann' }));
});

browserTest('the last seconds are urgent, and the host can pause', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob'], { clock: { seconds: 600 } });
  const page = await sitAt(server, table, table.players[0], { fakesTime: true });

  await choose(page, 'Pause the clocks');
  await toast(page, 'Ann paused the clocks.');
  await expect.poll(banners(page)).toEqual(['The clocks are paused.']);
  await checkAccess(page, '.banner');
  const frozen = await ownTime(page).innerText();
  await page.clock.runFor(3000);
  expect(await ownTime(page).innerText()).toBe(frozen);

  await button(page, 'Restart').click();
  await expect.poll(banners(page)).toEqual([]);
  await expect.poll(() => ownTime(page).innerText()).not.toBe(frozen);
  // Only the page's stopwatch jumps, or its socket would time out and learn the true time.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 595_000;
  });
  await page.getByText('Your time is nearly up.').waitFor({ state: 'attached' });
  expect(await ownTime(page).innerText()).toMatch(/^0:\d\d\s*!$/);
});

browserTest('a clock stands still while the server is down, and runs on after', async () => {
  const server = await serverProcess();
  const table = await startedTable(server.url, ['Ann', 'Bob'], { clock: { seconds: 600 } });
  const page = await sitAt(server, table, table.players[0], { fakesTime: true });
  const time = () => page.getByRole('timer').innerText();
  await expect.poll(time).toMatch(/^9:/);

  await server.stop('SIGKILL');
  await page.getByText('Reconnecting').waitFor();
  await page.clock.runFor(500);
  const frozen = await time();
  await page.clock.fastForward(120_000);
  expect(await time()).toBe(frozen);

  await server.restart();
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  const resumed = await time();
  await expect.poll(time).not.toBe(resumed);
  expect(resumed).toMatch(/^(9|10):/);
});

browserTest('a locked phone is away and keeps its seat, until the host calls a bot', async () => {
  const server = await riggedServer({ hostIsLast: true });
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const [bob, ann] = await Promise.all(table.players.map((one) => sitAt(server, table, one)));
  await button(bob, 'Roll').waitFor();

  await setLocked(bob, true);
  await button(ann, 'Bob is away').click();
  expect(await absences(table)()).toEqual([undefined, undefined]);
  await checkAccess(ann, '.sheet-remedies');
  await button(ann, 'Let a bot play').click();
  await toast(ann, 'Ann let a bot play for Bob.');
  expect(await absences(table)()).toEqual(['host', undefined]);

  await setLocked(bob, false);
  await toast(ann, 'Bob is back.');
  expect(await absences(table)()).toEqual([undefined, undefined]);
});

browserTest('whoever leaves a table has their seat back on opening it', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const page = await sitAt(server, table, table.players[1]);

  await choose(page, 'Leave the table');
  await page.locator('.game-box').first().waitFor();
  expect(await absences(table)()).toEqual([undefined, 'left']);
  await page.goBack();
  await toast(page, 'Bob is back.');
  expect(await page.locator('.notice-toasts').innerText()).not.toContain('left');
  expect(await absences(table)()).toEqual([undefined, undefined]);
});

browserTest(
  'the host gives a seat back to a fresh browser, by a link that works once',
  async () => {
    const server = await riggedServer({ hostIsLast: true });
    const table = await startedTable(server.url, ['Ann', 'Bob']);
    const ann = await sitAt(server, table, table.players[1]);
    await choose(ann, 'Give the seat back');
    // An offer ends when the seat's own device is heard from, and its code goes with it.
    await ann.locator('.seat-offer input').waitFor();
    await table.players[0].post(`${table.path}/away`);
    await table.players[0].post(`${table.path}/back`);
    await ann.getByRole('dialog').waitFor({ state: 'detached' });

    await choose(ann, 'Give the seat back');
    await checkAccess(ann, '.seat-offer input');
    const link = await ann.getByLabel('Link to the seat', { exact: true }).inputValue();
    expect(link).toMatch(`${siteOf(server)}/t/${table.id}#seat=`);

    const bob = await newDevice(PHONE);
    await bob.goto(link);
    await checkAccess(bob, '.seat-claim');
    await button(bob, 'Take the seat').click();
    await button(bob, 'Roll').click();
    await bob.locator('.cs-take').first().waitFor();
    expect(bob.url()).not.toContain('#');
    expect(await bob.evaluate("fetch('/api/me').then((me) => me.json())")).toMatchObject({
      name: 'Bob',
    });
    await ann.getByRole('dialog').waitFor({ state: 'detached' });

    await ann.goto(link);
    await ann.getByText('The link has been used or has run out.').waitFor();
    await button(ann, 'Go to the table').click();
    await expect.poll(() => ann.url()).not.toContain('#');
  },
);

browserTest.for(['absent', 'idle'])('the role of an %s host moves on', async (how) => {
  const server = await riggedServer({ hostGraceMs: 100 });
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const ann = await sitAt(server, table, table.players[0], { fakesTime: true });
  const bob = await sitAt(server, table, table.players[1]);
  expect((await read(table)).seats[0].host).toBe(true);

  await (how === 'idle' ? ann.clock.fastForward(IDLE_MS) : ann.close());
  await toast(bob, 'Bob is now the host.');
  await choose(bob, 'Let a bot play');
  await expect.poll(absences(table)).toEqual(['host', undefined]);
});

browserTest('resigning is confirmed, and is for good', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob', 'Cy']);
  const device = { ...PHONE, colorScheme: 'dark' };
  const page = await sitAt(server, table, table.players[1], { device });

  await choose(page, 'Resign');
  await checkAccess(page, '.action-check');
  await button(page, 'Cancel').click();
  // The focus is back on "Resign".
  await page.keyboard.press('Enter');
  expect(await absences(table)()).toEqual([undefined, undefined, undefined]);
  await button(page, 'Yes, resign').click();
  await expect.poll(absences(table)).toEqual([undefined, 'resigned', undefined]);
  await page.reload();
  await expect.poll(banners(page)).toEqual(['You have resigned. A bot plays your seat.']);
});

browserTest('on a shared device, resigning asks who', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const table = await lobbyOf(ann);
  await ann.post(`${table.path}/locals`, { name: 'Bob' });
  await ann.post(`${table.path}/start`);
  const page = await sitAt(server, table, ann);

  await choose(page, 'Resign', 'Bob resigns');
  await page.getByRole('heading', { name: 'Ann wins' }).waitFor();
  await choose(page);
  await expect.poll(textOf(page, 'dialog .tally bdi')).toEqual(['Ann', 'Bob']);
});

browserTest('a lone player among bots can only resign or abandon', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann'], { bots: ['normal'] });
  const page = await sitAt(server, table, table.players[0]);

  await choose(page, 'Abandon the game');
  expect(await textOf(page, '.action button')()).toEqual(['Resign', 'Abandon the game']);
  await button(page, 'Yes, abandon').click();
  await page.getByRole('heading', { name: 'Game abandoned' }).waitFor();
});

browserTest('a table abandons its game only if everyone agrees', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob', 'Cy'], { game: 'gangsters-dilemma' });
  const [, bob, cy] = table.players;
  const page = await sitAt(server, table, table.players[0]);

  await choose(page, 'Propose to abandon');
  await expect.poll(banners(page)).toEqual(['Abandon? Waiting for Bob and Cy.']);
  await button(page, 'Play on').click();
  await expect.poll(banners(page)).toEqual([]);

  for (const other of [bob, cy]) await other.put(`${table.path}/abandon`, { agrees: true });
  await expect.poll(banners(page)).toEqual(['Bob and Cy want to abandon the game.']);
  await checkAccess(page, '.banner');
  const overflow = await page
    .locator('main')
    .evaluate((main) => main.scrollHeight - main.clientHeight);
  expect(overflow).toBe(0);
  await button(page, 'Agree').click();
  await page.getByRole('heading', { name: 'Game abandoned' }).waitFor();
});

browserTest('a spectator asks for a seat in the next game, and withdraws', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const page = await sitAt(server, table);
  const latecomers = async () => (await read(table)).latecomers;

  await button(page, 'Seat me in the next game').click();
  await button(page, 'Withdraw').waitFor();
  expect(await latecomers()).toHaveLength(1);
  await button(page, 'Withdraw').click();
  await expect.poll(latecomers).toEqual([]);
});
