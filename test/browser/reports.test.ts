// What players of other sites have reported, each as it would show in a browser.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { dataFolderWith, serverProcess } from '../support/cli.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  newDevice,
  PHONE,
  play,
  siteOf,
  textOf,
  versionOn,
} from './browser.ts';

const game = 'gangsters-dilemma';
const NAMES = ['Ann', 'Bob', 'Cy'];

async function phoneAt(server, id, token, prepare = async () => {}) {
  const page = await newDevice(PHONE, { token });
  await prepare(page);
  await page.goto(`${siteOf(server)}/t/${id}`);
  return page;
}

const fetchIn = (page, path, body) =>
  page.evaluate(
    async ([path, body]) => {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(path, body ? { method: 'POST', headers, body } : {});
      return response.json();
    },
    [path, body && JSON.stringify(body)],
  );

browserTest("nothing that a phone receives or shows depends on another's secret", async () => {
  const received = async (secret) => {
    const server = await riggedServer();
    const table = await startedTable(server.url, NAMES, { game });
    const frames = [];
    const record = (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => {
          // The rest is the socket's own ids and heartbeat.
          if (payload.startsWith('42')) frames.push(payload);
        }),
      );
    const cy = await phoneAt(server, table.id, table.players[2].token, record);
    const version = await versionOn(cy);
    await table.play(`2: ${secret}`);
    await expect.poll(() => versionOn(cy)).toBe(version + 1);
    await cy.reload();
    await versionOn(cy);
    const own = frames.filter((frame) => frame.startsWith('42['));
    expect(own.map((frame) => JSON.parse(frame.slice(2))[0])).toEqual(['table', 'step', 'table']);
    expect(frames.join()).not.toMatch(/seed/i);
    return [own, await cy.locator('.game-screen').textContent()];
  };
  expect(await received('visit 1')).toEqual(await received('visit 4'));
});

browserTest("naming a seat shows nothing of it, and a wrong token can't lock it", async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, NAMES, { game });
  await table.play('2: visit 3');
  const owner = await phoneAt(server, table.id, table.players[2].token);
  const stranger = await phoneAt(server, `${table.id}?seat=2`, 'not-a-token');

  await stranger.locator('.gd-place').first().waitFor();
  expect(await stranger.locator('.gd-you, .gd-place:enabled').count()).toBe(0);
  expect(await fetchIn(stranger, `${table.path}?seat=2`)).toMatchObject({
    view: { plans: [null, 'hidden', null] },
    prompts: [],
  });
  const move = { seat: 3, prompt: 1, move: 'visit 1' };
  for (let tries = 0; tries < 20; tries++) {
    expect((await fetchIn(stranger, `${table.path}/moves`, move)).error.code).toBe('no-token');
  }

  await owner.locator('.gd-place').nth(1).press('Enter');
  await button(owner, 'Confirm in secret').press('Enter');
  await expect
    .poll(async () => (await table.players[2].get(table.path)).view.plans[2])
    .toEqual([2]);
});

browserTest('two choices that are sent at the same moment both land', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, NAMES, { game });
  // Each phone's move is held back until both are on their way.
  const held = [];
  const hold = (page) =>
    page.routeWebSocket(/socket\.io/, (socket) => {
      const far = socket.connectToServer();
      socket.onMessage((message) => {
        if (!message.includes('"move"')) return far.send(message);
        if (held.push(() => far.send(message)) === 2) for (const send of held) send();
      });
    });
  const thieves = table.players.slice(1);
  const phones = await Promise.all(
    thieves.map(({ token }) => phoneAt(server, table.id, token, hold)),
  );
  for (const [at, phone] of phones.entries())
    await phone.locator('.gd-place').nth(at).press('Enter');
  await Promise.all(phones.map((phone) => button(phone, 'Confirm in secret').press('Enter')));

  await expect.poll(async () => (await client(server.url).get(table.path)).waitingFor).toEqual([1]);
  await table.play('1: patrol 5 6');
  for (const line of ['Bob heads for the Warehouse.', 'Cy heads for the Gallery.']) {
    await expect.poll(() => phones[0].locator('.log li').allTextContents()).toContain(line);
  }
});

browserTest('a move made as the network goes is played once', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  // The move arrives, twice even, and the line dies before any answer.
  let isCut = false;
  const cutOnce = (page) =>
    page.routeWebSocket(/socket\.io/, (socket) => {
      const far = socket.connectToServer();
      socket.onMessage((message) => {
        far.send(message);
        if (isCut || !message.includes('"move"')) return;
        isCut = true;
        far.onMessage(() => void socket.close());
        far.send(message);
      });
    });
  const ann = await phoneAt(server, table.id, table.players[0].token, cutOnce);
  const version = await versionOn(ann);
  await button(ann, 'Roll').click();

  await ann.locator('.cs-take:enabled').first().waitFor();
  expect(isCut).toBe(true);
  expect((await client(server.url).get(table.path)).version).toBe(version + 1);
  expect((await ann.locator('.log li').allTextContents()).join().match(/rolls/g)).toHaveLength(1);
});

browserTest('a game that the first release stored is listed, and goes on', async () => {
  const { token, tables } = JSON.parse(readFileSync('test/fixtures/database-1.json', 'utf8'));
  const data = dataFolderWith(readFileSync('test/fixtures/database-1.sql', 'utf8'));
  const page = await newDevice(PHONE, { token });
  await page.goto(`${siteOf(await serverProcess({ data }))}/me`);
  await page.locator(`a[href="/t/${tables[1].id}"]`).click();
  expect(await versionOn(page)).toBe(tables[1].version);
  await play([page], 1);
  expect(await versionOn(page)).toBeGreaterThan(tables[1].version);
});

browserTest('a lobby says what its teams are missing, and anyone may leave it', async () => {
  const server = await riggedServer();
  const [ann, bob] = [await guest(server.url, 'Ann'), await guest(server.url, 'Bob')];
  const { id } = await ann.post('/api/tables', { game: 'team-race', players: 4 });
  await bob.post(`/api/tables/${id}/join`);
  const [host, friend] = [
    await phoneAt(server, id, ann.token),
    await phoneAt(server, id, bob.token),
  ];

  await expect.poll(textOf(friend, '.lobby-foot p')).toEqual(['Waiting for 2 more players.']);
  await button(friend, 'Join the Red team').click();
  await expect
    .poll(() => host.getByRole('group', { name: 'Blue' }).getByText('Free seat').count())
    .toBe(2);
  expect((await fetchIn(host, `/api/tables/${id}/start`, {})).error.code).toBe('seats-empty');

  await button(host, 'Leave').click();
  await button(friend, 'Start with 3 bots').click();
  await friend.locator('.tr-board').waitFor();
});
