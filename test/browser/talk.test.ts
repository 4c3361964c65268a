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

/** Opens a page, and waits until its talk socket has been sent the conversation. */
async function visit(server, path, device, settings) {
  const page = await newDevice(device, settings);
  const listening = new Promise((resolve) =>
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('"conversation"') && resolve()),
    ),
  );
  await page.goto(siteOf(server) + path);
  await listening;
  // A bubble is brief, so a busy machine could miss it by looking.
  await page.evaluate(() => {
    const { document, MutationObserver } = globalThis;
    globalThis.bubbles = new Set();
    new MutationObserver(() => {
      for (const bubble of document.querySelectorAll('[aria-live=polite] .talk-bubble')) {
        globalThis.bubbles.add(bubble.textContent);
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
  return page;
}

const bubblesOn = (page) => () => page.evaluate(() => [...globalThis.bubbles]);
const linesOn = (page) => textOf(page, '.talk-line');

async function tableOf(game, names) {
  const server = await riggedServer();
  const table = await startedTable(server.url, names, { game });
  const open = (seat, device, settings?) =>
    visit(server, `/t/${table.id}`, device, { token: table.players[seat - 1].token, ...settings });
  const say = (seat, body) => table.players[seat - 1].post(`${table.path}/talk`, body);
  return { ...table, server, open, say };
}

browserTest('a promise takes two taps, and each reads it in their own language', async () => {
  const { open, say } = await tableOf('gangsters-dilemma', ['Ann', 'Bob', 'Cleo']);
  const [bob, cleo] = [await open(2, PHONE), await open(3, PHONE, { locale: 'zh-TW' })];
  await button(bob, 'Chat').tap();
  await checkAccess(bob, '.talk-family');
  await button(bob, 'I’m going to the Gallery.').tap();
  await bob.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(bubblesOn(cleo)).toEqual(['Bob 我會去畫廊。']);

  const text = '<img src=x> $t(title) {{name}}';
  await say(1, { text });
  await say(1, { reaction: 'doubt' });
  await expect
    .poll(bubblesOn(bob))
    .toEqual(['Bob I’m going to the Gallery.', `Ann ${text}`, 'Ann Hmm…']);
  expect(
    await bob
      .locator('.talk-bubbles')
      .evaluate((area) => globalThis.getComputedStyle(area).pointerEvents),
  ).toBe('none');

  await button(cleo, '聊天，2 則未讀訊息').tap();
  await expect.poll(linesOn(cleo)).toEqual(['我會去畫廊。', text]);
  // A keyboard leaves about this much of the screen.
  await cleo.getByRole('textbox').tap();
  await cleo.setViewportSize({ width: 375, height: 340 });
  await cleo.locator('.talk-sayings').waitFor({ state: 'hidden' });
  const field = await cleo.getByRole('textbox').boundingBox();
  expect(field.y + field.height).toBeLessThan(340);
  await cleo.reload();
  await button(cleo, '聊天').waitFor();
});

browserTest('a desktop plays with the chat open, and typing is only typing', async () => {
  const { open, path, players } = await tableOf('gangsters-dilemma', ['Ann', 'Bob', 'Cleo']);
  const bob = await open(2, DESKTOP);
  await bob.locator('.gd-place:enabled').first().waitFor();
  await button(bob, 'Chat').click();
  await bob.keyboard.type('1 c 2 ');

  const input = await bob.context().newCDPSession(bob);
  await input.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
  await bob.keyboard.press('Enter');
  await input.send('Input.insertText', { text: '你' });
  await bob.keyboard.press('Enter');
  await expect.poll(linesOn(bob)).toEqual(['1 c 2 你']);
  expect((await players[1].get(path)).view.plans[1]).toBe(null);
  await checkAccess(bob, '.talk-dock');

  await button(bob, 'It’s a deal.').click();
  await bob.keyboard.press('3');
  await bob.keyboard.press('c');
  await expect.poll(async () => (await players[1].get(path)).view.plans[1]).toEqual([3]);
  await bob.keyboard.press('Escape');
  await expect.poll(() => bob.locator(':focus').getAttribute('aria-label')).toBe('Chat');
});

browserTest('a team talks among itself, and a name in a saying stays a name', async () => {
  const rival = '$t(title) {{player}}';
  const { open, path, players } = await tableOf('team-race', [rival, 'Bob', 'Cleo', 'Dan']);
  const seat = (await players[0].get(path)).seats.findIndex(({ name }) => name === rival) + 1;
  const page = await open((seat % 4) + 1, DESKTOP);
  await button(page, 'Chat').click();
  await button(page, `Let’s slow down ${rival}.`).click();
  await expect.poll(linesOn(page)).toEqual([`Let’s slow down ${rival}.`]);
  await checkAccess(page, '.talk-to-team');
  await button(page, 'Hooray!').click();
  await page.getByRole('radio', { name: 'Everyone' }).check();
  await page.getByRole('textbox', { name: 'Write to everyone' }).fill('Catch us');
  await button(page, 'Send').click();

  const heard = async () => (await players[seat - 1].get(`${path}/talk`)).messages;
  await expect.poll(heard).toMatchObject([{ reaction: 'cheer' }, { text: 'Catch us' }]);
});

browserTest('a visitor writes to a lobby, is muted, and types on as the game starts', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url, 'Ann');
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 2, bots: ['random'] });
  const host = await visit(server, `/t/${id}`, DESKTOP, { token: ann.token });
  await button(host, 'Start').waitFor();
  expect(await host.locator('.talk-button').count()).toBe(0);

  const visitor = await visit(server, `/t/${id}`, PHONE);
  await button(visitor, 'Chat').tap();
  await visitor.getByRole('textbox', { name: 'Write to everyone' }).fill('Room for me?');
  await button(visitor, 'Send').tap();
  await expect.poll(textOf(visitor, '.talk-own .talk-line')).toEqual(['Room for me?']);
  await button(host, 'Chat, 1 unread message').click();
  await expect.poll(textOf(host, '.talk-byline i')).toEqual(['watching']);

  await button(host, /^Mute .*…$/).click();
  await button(host, 'Mute for everyone').click();
  await visitor.getByText('The host has muted you at this table.').waitFor();
  await checkAccess(host, '.talk-muted');
  await button(host, /^Unmute/).click();
  await visitor.getByRole('textbox', { name: 'Write to everyone' }).fill('Half a th');

  await button(host, /^Mute .*…$/).click();
  await button(host, 'Mute for me').click();
  await host.reload();
  await host.getByText(/^You have muted/).waitFor();
  expect(await linesOn(host)()).toEqual([]);
  await button(host, /^Unmute/).click();
  await expect.poll(linesOn(host)).toEqual(['Room for me?']);

  await ann.post(`/api/tables/${id}/start`);
  await visitor.locator('.game-screen').waitFor();
  const field = visitor.getByRole('textbox', { name: 'Write to the spectators' });
  await field.and(visitor.locator(':focus')).waitFor();
  await visitor.keyboard.type('ought');
  expect(await field.inputValue()).toBe('Half a thought');
});
