import { expect } from 'vitest';
import { serverProcess } from '../support/cli.ts';
import { guest, startedTable } from '../support/client.ts';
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
  versionOn,
} from './browser.ts';
import { ownTurn, phoneWithApp } from './kept-app.ts';

const THREE_SUMMITS = [
  [[1, 1, 1, 1], '2 2'],
  [[6, 6, 6, 6], '12 12'],
  [[1, 1, 6, 6], '2 12'],
  [[1, 1, 2, 2], '3 3'],
  [[1, 1, 2, 2], '3 3'],
  [[1, 1, 2, 2], '3'],
];

async function askForHint(page) {
  await page.locator('.hint-button[aria-disabled=false]').tap();
  await page.locator('.pointer-touch').first().waitFor();
}

/** The page does not scroll, and nothing lies over a control that is lit up. */
const fits = (page) =>
  page.evaluate(() => {
    const { document } = globalThis;
    const screen = document.querySelector('main');
    const isInReach = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 4, y + height / 2));
    };
    const lit = [...document.querySelectorAll('[data-advised]')];
    return screen.scrollHeight <= screen.clientHeight && lit.every(isInReach);
  });

/** Touches whatever is lit up, until the move is made and the hint has gone. */
async function followHint(page) {
  const version = await versionOn(page);
  while (await page.locator('.hint-card').isVisible()) {
    await expect.poll(() => fits(page)).toBe(true);
    await press(page.locator('[data-advised]').first());
  }
  await expect.poll(() => versionOn(page)).toBeGreaterThan(version);
}

async function phoneAt(server, { token }, id, settings = {}) {
  const page = await newDevice({ ...PHONE, reducedMotion: 'reduce' }, { token, ...settings });
  await page.goto(`${siteOf(server)}/t/${id}`);
  return page;
}

browserTest('a hint is read out and is in the result, and a win leads a level up', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann'], { bots: ['easy'] });
  for (const [dice, columns] of THREE_SUMMITS) {
    server.nextDice(...dice);
    await table.play('1: roll', `1: take ${columns}`);
  }
  const page = await phoneAt(server, table.players[0], table.id);

  await page.locator('.hint-button[aria-disabled=false]').press('h');
  const spoken = textOf(page, '.announcements p');
  await expect.poll(spoken).toContainEqual(expect.stringMatching(/^Stop.*: /));
  await checkAccess(page, '.advice');
  await followHint(page);

  await page.locator('.outcome').getByText('You used one hint').waitFor();
  await press(button(page, 'Next level: Normal'));
  await expect.poll(textOf(page, '.cs-name')).toContain('Normal');
});

browserTest('on a shared phone a mix shows its shares, and stays behind the curtain', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const request = { game: 'gangsters-dilemma', players: 7, bots: Array(5).fill('random') };
  const { id } = await ann.post('/api/tables', request);
  await ann.post(`/api/tables/${id}/locals`, { name: 'Bob' });
  const page = await phoneAt(server, ann, id);

  await page.getByRole('radio', { name: 'Easy' }).click();
  await page.getByRole('radio', { name: 'Allowed' }).click();
  await page.getByRole('radio', { name: 'Allowed', checked: true }).waitFor();
  await checkAccess(page, '.level-choice');
  const { seats } = await ann.get(`/api/tables/${id}`);
  expect(seats.filter(({ name }) => name === 'easy')).toHaveLength(5);
  await button(page, 'Start').tap();

  const reveal = page.locator('.curtain-reveal');
  await reveal.press('Enter');
  await askForHint(page);
  const shares = await textOf(page, '.advice-mix b')();
  expect(shares.reduce((sum, text) => sum + parseInt(text), 0)).toBeCloseTo(100, -1);
  await checkAccess(page, '.advice-mix');
  await expect.poll(() => fits(page)).toBe(true);

  await button(page, 'Hide').press('Enter');
  await reveal.waitFor();
  expect(
    await page.locator('.hint-card, .pointer-touch, .announcements p:has-text("%")').count(),
  ).toBe(0);
  await reveal.press('Enter');
  await page.locator('.pointer-touch').first().waitFor();
  await followHint(page);
});

browserTest('in Team Race the pointer leads to the advised move, in Chinese too', async () => {
  const server = await riggedServer({ fairDie: true });
  const request = { game: 'team-race', options: { characters: 'draft' }, hints: true };
  const table = await startedTable(server.url, ['Ann', 'Bob', 'Cleo', 'Dan'], request);
  for (let picks = 0; picks < 4; picks++) await table.move();
  const [ann] = table.players;
  const [{ id: prompt }] = (await ann.get(table.path)).prompts;
  const { candidates } = await ann.post(`${table.path}/hint`, { seat: 1, prompt });
  const page = await phoneAt(server, ann, table.id, { locale: 'zh-TW' });

  await askForHint(page);
  expect(await page.locator('.advice-best').innerText()).toMatch(
    /^[^@{]+：[^@{]*\p{sc=Han}[^@{]*$/u,
  );
  await followHint(page);
  for (const player of [ann, table.players[2]]) await player.post(`${table.path}/resign`);
  const { moves, hints } = await ann.get(`${table.path}/record`);
  expect(hints.map((at) => moves[at])).toEqual([`1: ${candidates[0].move}`]);
});

browserTest('weights are fetched when needed and then kept, and play goes on without', async () => {
  const server = await serverProcess();
  const page = await phoneWithApp(server);
  const devTools = await page.context().newCDPSession(page);
  async function strand(running) {
    await running.stop('SIGKILL');
    await devTools.send('Network.clearBrowserCache');
    await page.reload();
  }
  async function reachChoice() {
    await ownTurn(page);
    while (await page.locator('.hint-button[aria-disabled=true]').isVisible()) {
      await play([page], 1);
      await ownTurn(page);
    }
  }

  await strand(server);
  await page.locator('.game[aria-label="Can’t Stop"] .link-button').tap();
  await page.getByRole('radio', { name: 'Expert' }).click();
  await page.getByRole('radio', { name: 'Expert', checked: true }).waitFor();
  await button(page, 'Start').tap();
  const warning = page.getByRole('alert').getByText('Normal plays in its place');
  const warned = warning.waitFor();
  while (!(await page.locator('.log').textContent()).includes('Expert climbs'))
    await play([page], 1);
  await warned;

  await reachChoice();
  await page.locator('.hint-button').tap();
  await page.locator('.hint-card').getByText('needs a connection the first time').waitFor();
  const back = await server.restart();
  await button(page, 'Try again').tap();
  await page.locator('.advice').waitFor();

  await strand(back);
  await askForHint(page);
  // The page leaves all thinking to its worker, and so has no use for weights.
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(fetched.filter((url) => url.includes('.weights-'))).toEqual([]);
});
