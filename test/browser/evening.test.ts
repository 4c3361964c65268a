import { expect } from 'vitest';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  newDevice,
  PHONE,
  siteOf,
  tablePath,
  textOf,
} from './browser.ts';

async function phoneAt(server, id, token) {
  const page = await newDevice(PHONE, { token });
  await page.goto(`${siteOf(server)}/t/${id}`);
  return page;
}

browserTest(
  'a host shows the QR code at once, and makes room for one friend too many',
  async () => {
    const server = await riggedServer();
    const host = await newDevice(PHONE);
    await host.goto(siteOf(server));
    await button(host.getByRole('article', { name: 'Can’t Stop' }), 'Invite friends').tap();
    await host.locator('.room-code').waitFor();
    const { y, height } = await host.locator('.invite-code svg').first().boundingBox();
    expect(y + height).toBeLessThan((await host.locator('.lobby-foot').boundingBox()).y);

    const [bob, cy] = [await guest(server.url, 'Bob'), await guest(server.url, 'Cy')];
    await bob.post(`${tablePath(host.url())}/join`);
    await cy.put(`${tablePath(host.url())}/queue`, { waits: true });
    await button(host, 'Make room for Cy').tap();
    await expect.poll(async () => (await cy.get(tablePath(host.url()))).seats[2]?.you).toBe(true);
  },
);

browserTest('bots fill the seats that are still free, and a tap leaves no highlight', async () => {
  const server = await riggedServer();
  const [ann, bob] = [await guest(server.url, 'Ann'), await guest(server.url, 'Bob')];
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 4 });
  const host = await phoneAt(server, id, ann.token);
  const fill = host.locator('.seat-add', { hasText: 'Fill the free seats' });
  await fill.hover();
  const colour = await fill.evaluate((it) => globalThis.getComputedStyle(it).backgroundColor);
  expect(colour).toBe('rgba(0, 0, 0, 0)');

  await fill.tap();
  await bob.post(`${tablePath(host.url())}/join`);
  await host.locator('.seats').getByText('Bob').waitFor();
  await button(host, /^Normal/).tap();
  await expect
    .poll(async () => (await bob.get(tablePath(host.url()))).seats.map((seat) => seat?.name))
    .toEqual(['Ann', 'Bob', 'normal', 'normal']);
});

browserTest('a group plays again, takes in a latecomer and switches games', async () => {
  const server = await riggedServer();
  const first = await startedTable(server.url, ['Ann', 'Bob']);
  const [ann, bob] = first.players;
  const cy = await guest(server.url, 'Cy');
  const phones = await Promise.all(
    [ann, bob, cy].map(({ token }) => phoneAt(server, first.id, token)),
  );
  const [annsPhone, bobsPhone, cysPhone] = phones;

  await bob.post(`${first.path}/resign`);
  await expect.poll(textOf(annsPhone, '.outcome > *')).toEqual(['You win!', 'Bob resigned']);
  await button(annsPhone, 'Play again').click();
  await button(bobsPhone, 'Join the rematch').click();
  await expect.poll(() => button(bobsPhone, 'Roll').isEnabled()).toBe(true);

  await button(cysPhone, 'Follow the rematch').click();
  const second = tablePath(bobsPhone.url());
  await cy.put(`${second}/queue`, { waits: true });
  await bob.post(`${second}/away`);
  await expect.poll(() => button(annsPhone, 'Roll').isEnabled()).toBe(true);
  await bob.post(`${second}/back`);
  await bob.post(`${second}/resign`);
  await annsPhone.getByText(/A bot made \d+ moves for Bob/).waitFor();
  await expect.poll(textOf(bobsPhone, '.ending-tally')).toEqual(['Ann 2Bob 0']);
  await bobsPhone.locator('.ending-tally').click();
  await checkAccess(bobsPhone, 'dialog .tally');
  await bobsPhone.keyboard.press('Escape');

  await button(bobsPhone, 'Another game').click();
  await bobsPhone.getByText('There are 3 of you.').waitFor();
  await expect
    .poll(textOf(bobsPhone, '.game-fit'))
    .toEqual(['A seat for everyone', 'Fits, with one bot']);
  await checkAccess(bobsPhone, '.game-choice');
  await button(bobsPhone, /^Team Race/).click();
  for (const phone of [annsPhone, cysPhone]) await button(phone, 'On to Team Race').click();
  await checkAccess(cysPhone, '.tally');

  // The host thinks again, and every phone follows by itself.
  await button(bobsPhone, 'Another game').click();
  await button(bobsPhone, /^Gangster’s Dilemma/).click();
  await bobsPhone.getByText('All set. It is Ann’s turn to start.').waitFor();
  await button(bobsPhone, 'Start').click();
  for (const phone of phones) await phone.locator('.gd-you').waitFor();
  expect((await client(server.url).get(tablePath(cysPhone.url()))).tally).toMatchObject([
    { name: 'Ann', won: 2, played: 2 },
    { name: 'Bob', won: 0, played: 2 },
  ]);
});

browserTest('the host removes a player, and whoever was waiting gets the seat', async () => {
  const server = await riggedServer();
  const [ann, bob] = [await guest(server.url, 'Ann'), await guest(server.url, 'Bob')];
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 2 });
  await bob.post(`/api/tables/${id}/join`);
  const [host, late] = [await phoneAt(server, id, ann.token), await phoneAt(server, id)];

  await late.getByLabel('Your name').fill('Cy');
  await button(late, 'Wait for a seat').click();
  await host.getByText('Waiting for a seat: Cy').waitFor();
  await button(host, 'Remove Bob').click();
  await button(late, 'Leave').waitFor();
  await expect.poll(textOf(host, '.seats li')).toEqual(['Ann\nyou · host', 'Cy']);
});

browserTest('five people see that a game for four does not fit', async () => {
  const server = await riggedServer();
  const names = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'];
  const { id, path, players } = await startedTable(server.url, names, {
    game: 'gangsters-dilemma',
  });
  for (const player of players) await player.put(`${path}/abandon`, { agrees: true });
  const page = await phoneAt(server, id, players[0].token);
  await page.getByRole('heading', { name: 'Game abandoned' }).waitFor();
  await button(page, 'Another game').click();
  expect(await button(page, /^Can’t Stop.*For at most 4$/).isDisabled()).toBe(true);
  expect(await button(page, /^Team Race.*with one bot$/).isEnabled()).toBe(true);
});
