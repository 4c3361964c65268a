import { expect } from 'vitest';
import { guest } from '../support/client.ts';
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
  textOf,
} from './browser.ts';

/** Ann's phone in the lobby of a table that she has opened, with these people added to it. */
async function sharedPhone(request, names) {
  const server = await riggedServer();
  const ann = await guest(server.url, 'Ann');
  const { id } = await ann.post('/api/tables', { ...request, standing: true });
  const page = await newDevice(PHONE, { token: ann.token });
  await page.goto(`${siteOf(server)}/t/${id}`);
  await button(page, 'Add someone on this device').click();
  for (const name of names) {
    await page.getByLabel('Someone on this device').fill(name);
    await page.keyboard.press('Enter');
    await page.locator('.lobby-seats').getByText(name, { exact: true }).waitFor();
  }
  return { server, page, ann, path: `/api/tables/${id}` };
}

/** The curtain drops a tap that comes just after it has closed, and the board one just after that. */
async function takeDevice(page, name) {
  await expect.poll(textOf(page, '.curtain bdi')).toEqual([name]);
  await button(page, `I’m ${name}`).press('Enter');
  await page.getByText(`For ${name}’s eyes only`).waitFor();
}

async function positionOn(page) {
  // The top bar loads apart from the board.
  await page.locator('.read-position').waitFor({ state: 'attached' });
  await page.keyboard.press('p');
  const words = await page.locator('.position-words').innerText();
  await page.keyboard.press('Escape');
  return words;
}

const fitsTheScreen = (page) =>
  page.locator('.game-screen').evaluate((main) => main.scrollHeight <= main.clientHeight);

browserTest('two people pass a phone round, beside a friend elsewhere and a bot', async () => {
  const request = { game: 'gangsters-dilemma', players: 4, bots: ['normal'] };
  const { server, page, path } = await sharedPhone(request, ['Al']);
  const bob = await guest(server.url, 'Bob');
  await bob.post(`${path}/join`);
  await button(page, 'Start').click();

  await checkAccess(page, '.curtain');
  expect(await page.locator('.gd-place:enabled, .gd-you').count()).toBe(0);
  await takeDevice(page, 'Ann');
  for (const place of [0, 1]) await page.locator('.gd-place').nth(place).press('Enter');
  await button(page, 'Confirm in secret').press('Enter');

  // What Al's curtain hangs in front of is what a spectator sees, to the letter.
  await expect.poll(textOf(page, '.curtain bdi')).toEqual(['Al']);
  const spectator = await newDevice(PHONE);
  await spectator.goto(page.url());
  const board = (screen) => screen.locator('.gd-board').textContent();
  await expect.poll(() => board(spectator)).toBe(await board(page));
  expect(await positionOn(page)).toBe(await positionOn(spectator));
  expect(await page.locator('.announcements').allTextContents()).not.toContainEqual(
    expect.stringContaining('Warehouse'),
  );

  // Half a choice is not left behind, and a reload shows no secret.
  await takeDevice(page, 'Al');
  await page.locator('.gd-place').nth(2).press('Enter');
  await button(page, 'Hide').click();
  expect(await page.locator('.gd-place[aria-pressed=true]').count()).toBe(0);
  await takeDevice(page, 'Al');
  await page.reload();
  await takeDevice(page, 'Al');
  expect(await fitsTheScreen(page)).toBe(true);
  await page.locator('.gd-place').nth(2).press('Enter');
  await button(page, 'Confirm in secret').press('Enter');

  await page.getByText('Everyone may look').waitFor();
  await bob.post(`${path}/moves`, { seat: 3, prompt: 1, move: 'visit 4' });
  await page.locator('.curtain').waitFor();
  const log = (screen) => screen.locator('.log li').allTextContents();
  expect((await log(page)).join()).toContain('Al heads for the Jeweller');
  await expect.poll(() => log(spectator)).toEqual(await log(page));
});

browserTest('a race on one phone changes hands only between turns', async () => {
  const { page, ann, path } = await sharedPhone({ game: 'team-race', players: 2 }, ['Al']);
  await button(page, 'Start').click();
  await page.locator('.curtain').waitFor();
  expect(await page.locator('.tr-hand').count()).toBe(0);

  for (const [seat, name] of [
    [1, 'Ann'],
    [2, 'Al'],
    [1, 'Ann'],
  ]) {
    await takeDevice(page, name);
    const { views, view } = await ann.get(path);
    const cards = views[seat].racers[seat - 1].hand.length;
    expect([view.active, await page.locator('.tr-held').count()]).toEqual([seat, cards]);
    expect(await fitsTheScreen(page)).toBe(true);
    // Whatever else the turn asks, the same person answers.
    for (let table; (table = await ann.get(path)).view.active === seat;) {
      const [{ id: prompt, legal, standing } = {}] = table.prompts;
      const move = legal?.find((text) => /^(roll|pass)/.test(text)) ?? legal?.[0];
      if (move && !standing) await ann.post(`${path}/moves`, { seat, prompt, move });
    }
  }

  await button(page, 'Show a hand').click();
  await checkAccess(page, 'dialog .curtain-reveal');
  await page.getByRole('dialog').getByRole('button', { name: 'I’m Ann' }).click();
  await page.locator('.tr-hand').waitFor();
  expect(await page.locator('.tr-buttons').getByRole('button', { name: /^Roll/ }).count()).toBe(0);
});

browserTest('a game with no secrets has no curtain, and says whose turn it is', async () => {
  const { page } = await sharedPhone({ game: 'cant-stop', players: 2 }, ['Al', 'Bea']);
  await press(button(page, 'Start'));
  const board = page.locator('.game-board');
  await board.getByText('Ann’s turn').waitFor();
  while (!(await board.getByText('Al’s turn').isVisible())) await play([page], 1);
  expect(await button(page, 'Roll').isEnabled()).toBe(true);
  expect(await page.locator('.curtain, .holder-bar').count()).toBe(0);
});
