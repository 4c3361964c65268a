import { expect } from 'vitest';
import { serverProcess } from '../support/cli.ts';
import { startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, DESKTOP, newDevice, PHONE, play, siteOf, textOf } from './browser.ts';

/** Ann's page at a new table. `climb` plays a roll and a take for whoever is to move. */
async function seated(device, { names = ['Ann', 'Bob'], speed, ...setup } = {}) {
  const server = await riggedServer();
  const table = await startedTable(server.url, names, setup);
  const page = await newDevice(device, { token: table.players[0].token, speed });
  const climb = async (dice, take) => {
    server.nextDice(...dice);
    await table.move('roll');
    await table.move(`take ${take}`);
  };
  const open = () => page.goto(`${siteOf(server)}/t/${table.id}`);
  return { ...server, ...table, page, climb, open };
}

const lastLog = (page) => () => page.locator('.log li').last().textContent();
const canPress = (page, name) => expect.poll(() => button(page, name).isEnabled()).toBe(true);

browserTest(
  'a tap on the box starts a game against a bot, which is played out on a phone',
  async () => {
    const page = await newDevice(PHONE);
    await page.goto(siteOf(await serverProcess()));
    await button(page, 'Play Can’t Stop against a bot').tap();
    await expect.poll(textOf(page, '.cs-name')).toContain('Rule of 28');

    await play([page]);
    expect(await page.locator('.ending h2').innerText()).toMatch(/^(You win!|Rule of 28 wins)$/);
    expect(await page.locator('.cs-flag').count()).toBeGreaterThanOrEqual(3);

    const finished = page.url();
    await button(page, 'Play again').tap();
    await page.waitForURL((url) => url.href !== finished);
    await canPress(page, 'Roll');
    await page.getByRole('link', { name: 'Back to the parlour' }).tap();
    await page.getByRole('link', { name: 'Back to your table' }).tap();
    await canPress(page, 'Roll');
  },
);

browserTest('the most crowded choice fits a phone, with targets for thumbs', async () => {
  const { page, climb, nextDice, move, open } = await seated(PHONE, {
    names: [...'ABCD'].map((n) => n.repeat(40)),
  });
  await climb([1, 1, 6, 6], '2 12');
  nextDice(1, 2, 3, 5);
  await move('roll');
  await open();
  await expect.poll(() => page.locator('.cs-take:enabled').count()).toBe(6);

  for (const control of await page.locator('button:visible, a:visible').all()) {
    const { x, y, width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect([x >= 0, y >= 0, x + width <= 375, y + height <= 667]).not.toContain(false);
  }
  expect(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(
    0,
  );
});

browserTest('choices show their dice, their landings and why some are unplayable', async () => {
  const { page, climb, nextDice, open } = await seated(DESKTOP);
  await climb([3, 3, 4, 4], '6 8');
  await climb([3, 3, 4, 4], '7 7');
  await open();
  await expect.poll(textOf(page, '.cs-risk p')).toEqual(['8% to bust']);
  expect(await page.locator('.cs-risk p').getAttribute('title')).toBe(
    '104 of the 1,296 possible rolls bust',
  );
  expect(await page.locator('.cs-stake').textContent()).toBe('Stopping banks 4 spaces6+17+28+1');

  nextDice(1, 3, 4, 6);
  await button(page, 'Roll').click();
  await button(page, 'Climb 7 and 7').hover();
  expect(await page.locator('.cs-previewed [data-landing]').getAttribute('data-landing')).toBe(
    '7:4',
  );
  expect(await page.locator('.cs-unplayable .cs-half').allTextContents()).toEqual(
    [4, 10, 5, 9].map((column) => `${column}no climber`),
  );

  await page.locator('[data-landing="7:4"] .cs-reach').click();
  await expect.poll(lastLog(page)).toBe('Ann climbs column 7 (4/13).');

  await button(page, 'Hide the odds').click();
  await page.reload();
  await expect.poll(textOf(page, '.cs-risk p')).toEqual(['Odds hidden']);
});

browserTest('one tap climbs and rolls again, and so do the keys', async () => {
  const { page, nextDice, open } = await seated(DESKTOP);
  for (const face of [1, 2, 3]) nextDice(face, face, face, face);
  await open();
  await canPress(page, 'Roll');

  await page.keyboard.press('r');
  await button(page, /^Climb 2 and 2, then roll/).click();
  await canPress(page, 'Climb 4 and 4');
  await page.keyboard.press('Shift+1');
  await canPress(page, 'Climb 6 and 6');
  await page.keyboard.press('1');
  await canPress(page, 'Stop');
  await page.keyboard.press('s');
  await expect.poll(lastLog(page)).toBe('Ann stops and banks 6 spaces.');
});

browserTest('rolling on with the win in hand asks first', async () => {
  const { page, climb, open } = await seated(PHONE, { names: ['Ann'] });
  for (let step = 0; step < 3; step++) await climb([1, 1, 6, 6], '2 12');
  for (const take of ['3 3', '3 3', '3']) await climb([1, 1, 2, 2], take);
  await open();

  await button(page, 'Roll').tap();
  const question = page.getByRole('dialog', { name: 'The win is in your hands' });
  await question.getByRole('button', { name: 'Close' }).tap();
  await question.waitFor({ state: 'detached' });
  await page.keyboard.press('r');
  await question.getByRole('button', { name: 'Stop and win' }).tap();
  await expect.poll(textOf(page, '.ending h2')).toEqual([expect.stringMatching(/^You win/)]);
});

browserTest("a bust's dice stay on screen through the next player's turn", async () => {
  const { page, climb, nextDice, open } = await seated(PHONE);
  await climb([3, 3, 4, 4], '6 8');
  await climb([3, 3, 4, 4], '7 7');
  await open();
  nextDice(1, 1, 2, 2);
  await button(page, 'Roll').tap();
  await page.getByText('Bob’s turn').waitFor();
  expect(await page.locator('.cs-dice').getAttribute('aria-label')).toBe('The dice show 1 1 2 2');

  await climb([6, 6, 6, 6], '12 12');
  await expect.poll(lastLog(page)).toBe('Bob climbs column 12 (2/3).');
  expect(await page.getByRole('img', { name: 'Ann busted on 1 1 2 2' }).isVisible()).toBe(true);
});

browserTest("a bot's turn is shown one step at a time, and can be skipped", async () => {
  const { page, climb, nextDice, open } = await seated(PHONE, {
    names: ['Ann'],
    bots: ['rule-of-28'],
    speed: 'normal',
  });
  await climb([3, 3, 4, 4], '6 8');
  await page.clock.install();
  await open();
  await canPress(page, 'Stop');
  for (const dice of [
    [3, 3, 4, 4],
    [1, 1, 6, 6],
    [1, 1, 1, 1],
    [6, 6, 6, 6],
  ])
    nextDice(...dice);

  // The page's timers stand still from here, so only playback that waits for them can be seen.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await button(page, 'Stop').tap();
  await expect.poll(lastLog(page)).toBe('Ann stops and banks 2 spaces.');
  const afterAMoment = async () => (await page.clock.runFor(100), lastLog(page)());
  await expect.poll(afterAMoment).toBe('Rule of 28 rolls 3 3 4 4.');
  expect(await page.locator('.die-tumbling').count()).toBe(4);

  await button(page, 'Skip').tap();
  await expect.poll(afterAMoment).toBe('Rule of 28 stops and banks 8 spaces.');
});
