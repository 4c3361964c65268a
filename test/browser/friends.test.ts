import { expect } from 'vitest';
import { parlour, serverProcess } from '../support/cli.ts';
import { client, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  DESKTOP,
  newDevice,
  PHONE,
  play,
  siteOf,
  tablePath,
  textOf,
  versionOn,
} from './browser.ts';
import { hurryOn } from './hurry-on.ts';

async function openLobby(site, name) {
  const host = await newDevice(DESKTOP);
  await host.goto(site);
  await host.getByLabel('Your name').fill(name);
  await button(host, 'Invite friends').first().click();
  await host.getByRole('heading', { name: 'Invite friends' }).waitFor();
  return host;
}

const inviteOn = (page) => page.getByRole('textbox', { name: 'Invite link' }).inputValue();

async function joinOnPhone(invite, name) {
  const friend = await newDevice(PHONE);
  await friend.goto(invite);
  await friend.getByLabel('Your name').fill(name);
  await button(friend, 'Take a seat').click();
  await button(friend, 'Leave').waitFor();
  return friend;
}

browserTest(
  'two browsers finish a game over plain HTTP, through a refresh and a restart',
  async () => {
    const server = await serverProcess();
    const host = await openLobby(siteOf(server), 'Ann');
    expect(await host.evaluate(() => globalThis.isSecureContext)).toBe(false);
    const invite = await inviteOn(host);
    expect(invite).toBe(host.url());
    expect(await button(host, 'Start').isDisabled()).toBe(true);

    const friend = await joinOnPhone(invite, '<i>Bob</i>');
    await button(host, 'Start').click();
    await play([host, friend], 6);

    await friend.reload();
    await expect.poll(textOf(friend, '.cs-standings li:has(b) .cs-name')).toEqual(['<i>Bob</i>']);
    await play([host, friend], 6);

    await server.restart();
    await play([host, friend], 6);
    const path = tablePath(invite);
    await hurryOn(server, [host, friend]);
    await play([host, friend]);

    const record = await client(server.url).get(`${path}/record`);
    const { winners } = JSON.parse(
      (await parlour(['replay', '-', '--json'], JSON.stringify(record))).stdout,
    );
    const winner = record.names[winners[0] - 1];
    const [winning, losing] = winner === 'Ann' ? [host, friend] : [friend, host];
    await expect.poll(textOf(winning, '.ending h2')).toEqual(['You win!']);
    await expect.poll(textOf(losing, '.ending h2')).toEqual([`${winner} wins`]);

    await button(friend, 'Play again').click();
    await friend.getByText('Waiting for Ann to come over.').waitFor();
    await button(host, 'Join the rematch').click();
    const second = record.names[1] === 'Ann' ? host : friend;
    await expect.poll(() => button(second, 'Roll').isEnabled()).toBe(true);
  },
);

browserTest('a lobby takes options, bots and names, and outlasts its host', async () => {
  const host = await openLobby(siteOf(await riggedServer()), 'Ann');
  const choose = (page, group, name) =>
    page.getByRole('group', { name: group }).getByLabel(name).click();
  await choose(host, 'Seats', '3');
  await choose(host, 'Variant', 'Jump');
  const friend = await joinOnPhone(await inviteOn(host), 'Bob');

  await button(host, 'Add a bot').click();
  await expect.poll(textOf(host, '.bot-choice')).toHaveLength(6);
  await button(host, /^Glenn & Aloi/).click();
  await friend.getByLabel('Your name').fill('Robert');
  await friend.keyboard.press('Enter');
  await expect.poll(textOf(host, '.seats bdi')).toEqual(['Ann', 'Robert', 'Glenn & Aloi']);
  expect(await friend.getByLabel('Jump').isChecked()).toBe(true);
  expect(
    await host.getByRole('group', { name: 'Columns to win' }).getByLabel('5').isDisabled(),
  ).toBe(true);

  await button(host, 'Leave').click();
  await choose(friend, 'Seats', '2');
  await button(friend, 'Start').click();
  await button(friend, 'Rules').click();
  await friend.getByRole('heading', { name: 'At this table: Jump' }).waitFor();
});

browserTest('an invite never says localhost', async () => {
  const reachable = await riggedServer({ publicUrl: 'https://games.example.org' });
  const host = await openLobby(`http://localhost:${reachable.port}`, 'Ann');
  expect(await inviteOn(host)).toMatch(/^https:\/\/games\.example\.org\/t\/\w+$/);

  const shutIn = await openLobby(`http://localhost:${(await riggedServer()).port}`, 'Ann');
  await shutIn.getByText('No other device can reach this computer').waitFor();
});

browserTest(
  'a second tab shares the seat, others watch, and a lost network catches up',
  async () => {
    const server = await riggedServer();
    const table = await startedTable(server.url, ['Ann', 'Bob']);
    const link = `${siteOf(server)}/t/${table.id}`;
    const first = await newDevice(PHONE, { token: table.players[0].token });
    const [second, spectator] = [await first.context().newPage(), await newDevice()];
    for (const page of [first, second, spectator]) await page.goto(link);

    await button(second, 'Roll').click();
    await first.locator('.cs-take:enabled').first().waitFor();
    await spectator.getByText('Watching').waitFor();
    await spectator.locator('.cs-take').first().waitFor();
    expect(await spectator.locator('.cs-tray button:enabled').count()).toBe(0);

    await first.context().setOffline(true);
    await first.getByText('Reconnecting…').waitFor();
    expect(await first.locator('.cs-take:enabled').count()).toBe(0);
    for (let moves = 0; moves < 20; moves++) await table.move();
    await first.context().setOffline(false);

    const { version } = await client(server.url).get(table.path);
    for (const page of [first, spectator]) await expect.poll(() => versionOn(page)).toBe(version);
    const log = (page) => page.locator('.log li').allTextContents();
    expect(await log(first)).toEqual(await log(spectator));
  },
);

browserTest('a phone that slept on a dead socket catches up when it wakes', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const phone = await newDevice(PHONE, { token: table.players[1].token });
  const sockets = [];
  await phone.routeWebSocket(/socket\.io/, (socket) => sockets.push(socket.connectToServer()));
  await phone.goto(`${siteOf(server)}/t/${table.id}`);
  await versionOn(phone);

  const setHidden = (value) =>
    phone.evaluate((value) => {
      Object.defineProperty(globalThis.document, 'hidden', { value, configurable: true });
      globalThis.document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  for (const socket of sockets) socket.onMessage(() => {});
  const { version } = await table.move();
  await phone.clock.setFixedTime(Date.now() + 60_000);
  await setHidden(false);

  await expect.poll(() => versionOn(phone)).toBe(version);
});

browserTest('a tab that was opened before its guest sat down gets the seat on waking', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  const page = await newDevice(PHONE);
  await page.goto(`${siteOf(server)}/t/${table.id}`);
  await page.getByText('Watching').waitFor();

  await page
    .context()
    .addCookies([{ name: 'parlour', value: table.players[0].token, url: siteOf(server) }]);
  await page.evaluate(() => globalThis.dispatchEvent(new Event('online')));
  await expect.poll(() => button(page, 'Roll').isEnabled()).toBe(true);
});

browserTest('a wrong link says so', async () => {
  const page = await newDevice(PHONE);
  await page.goto(`${siteOf(await riggedServer())}/t/nothing`);
  await expect.poll(textOf(page, 'h1')).toEqual([expect.stringContaining('no table at this link')]);
});

browserTest('a game that is turned off leaves the home page', async () => {
  const server = await riggedServer({ disabledGames: ['gangsters-dilemma'] });
  const page = await newDevice(PHONE);
  await page.goto(siteOf(server));
  await expect.poll(textOf(page, '.game h2')).toEqual(['Can’t Stop', 'Team Race']);
});
