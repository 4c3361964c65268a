import { expect } from 'vitest';
import { serverProcess } from '../support/cli.ts';
import { startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  DESKTOP,
  IN_MOTION,
  newDevice,
  PHONE,
  play,
  siteOf,
  textOf,
} from './browser.ts';
import { checkPhase, expectFocusOn, tabTo } from './by-keyboard.ts';
import { hurryOn } from './hurry-on.ts';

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
  'a tap on the box starts a game against a bot, which begins and ends on a phone',
  async () => {
    const page = await newDevice({ ...PHONE, ...IN_MOTION });
    const server = await serverProcess();
    await page.goto(siteOf(server));
    await button(page, 'Play Can’t Stop against a bot').tap();
    await expect.poll(textOf(page, '.cs-name')).toContain('Easy');

    await play([page], 10);
    await hurryOn(server, [page]);
    await play([page]);
    expect(await page.locator('.ending h2').innerText()).toMatch(/^(You win!|Easy wins)$/);
    expect(await page.locator('.cs-flag').count()).toBeGreaterThanOrEqual(3);

    const finished = page.url();
    await button(page, 'Play again').tap();
    await page.waitForURL((url) => url.href !== finished);
    await canPress(page, 'Roll');
    await page.getByRole('link', { name: 'Back to the parlour' }).tap();
    await page.getByRole('link', { name: 'Can’t Stop with Easy' }).tap();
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
  await expect.poll(textOf(page, '.cs-risk p')).toEqual(['8% bust risk']);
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

  await page.locator('[data-landing="7:4"]').click();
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
  await expect.poll(textOf(page, '.ending h2')).toEqual(['Won in 1 turn!']);
  await page.locator('.ending').getByText(/best/).waitFor();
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
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await button(page, 'Stop').tap();
  await expect.poll(lastLog(page)).toBe('Ann stops and banks 2 spaces.');
  const afterAMoment = async () => (await page.clock.runFor(100), lastLog(page)());
  await expect.poll(afterAMoment).toBe('Rule of 28 rolls 3 3 4 4.');
  expect(await page.locator('.die-tumbling').count()).toBe(4);

  await button(page, 'Skip').tap();
  await expect.poll(afterAMoment).toBe('Rule of 28 stops and banks 8 spaces.');
});

browserTest(
  'a double tap makes one move, and a ring on the mountain previews before it climbs',
  async () => {
    const { page, nextDice, open } = await seated(PHONE);
    nextDice(3, 3, 3, 3);
    await open();
    await canPress(page, 'Roll');
    // The taps carry their own times, so that a slow machine can't pull them apart.
    const input = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    const tapAt = async (timestamp) => {
      for (const type of ['mousePressed', 'mouseReleased']) {
        await input.send('Input.dispatchMouseEvent', {
          type,
          timestamp,
          x: 150,
          y: 640,
          button: 'left',
          clickCount: 1,
        });
      }
    };
    await tapAt(timestamp);
    await canPress(page, 'Climb 6 and 6');
    await tapAt(timestamp + 0.2);

    await page.locator('[data-landing="6:2"]').tap();
    await page.locator('.cs-ghost').waitFor();
    expect(await lastLog(page)()).toBe('Ann rolls 3 3 3 3.');
    await page.locator('[data-landing="6:2"]').tap();
    await expect.poll(lastLog(page)).toBe('Ann climbs column 6 (2/11).');
  },
);

browserTest('a key pressed during the climb is kept', async () => {
  const { page, nextDice, move, open } = await seated(DESKTOP, { speed: 'slow' });
  nextDice(3, 3, 3, 3);
  await move('roll');
  await open();
  await canPress(page, 'Climb 6 and 6');
  await page.keyboard.press('Space');
  await page.keyboard.press('s');
  await expect.poll(lastLog(page)).toBe('Ann stops and banks 2 spaces.');
});

browserTest('a game is won by keyboard alone, with the focus on each decision', async () => {
  const device = { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' };
  const { page, nextDice, open } = await seated(device, { names: ['Ann'] });
  const edges = [1, 1, 6, 6];
  const threes = [1, 1, 2, 2];
  const fall = [5, 5, 5, 5];
  for (const dice of [edges, edges, threes, fall, edges, edges, threes, threes, threes])
    nextDice(...dice);
  /** Presses keys one by one. After each, the focus must come to the button named with it. */
  const follow = async (...steps) => {
    for (const [key, name] of steps) {
      await page.keyboard.press(key);
      await expectFocusOn(button(page, name));
    }
  };
  await open();
  await canPress(page, 'Roll');
  await tabTo(button(page, 'Roll'));

  await follow(['Enter', 'Climb 2 and 12'], ['ArrowRight', 'Climb 7 and 7']);
  expect(await page.locator('.cs-previewed > g').getAttribute('data-landing')).toBe('7:2');
  expect(await button(page, 'Climb 7 and 7').getAttribute('aria-description')).toBe(
    'Climb 7 to space 2 of 13. Then 0% of rolls bust.',
  );
  await checkPhase(page, '.cs-take');
  await follow(['ArrowLeft', 'Climb 2 and 12'], ['Space', 'Roll'], ['Shift+Tab', 'Hide the odds']);
  await page.getByText('0 of the 1,296 possible rolls bust').waitFor();
  await checkPhase(page, '.cs-gains');
  await follow(['Tab', 'Roll'], ['ArrowRight', 'Stop'], ['Space', 'Roll']);
  expect(await lastLog(page)()).toBe('Ann stops and banks 2 spaces.');

  await follow(['r', 'Climb 2 and 12'], ['Shift+1', 'Climb 2 and 4'], ['2', 'Roll']);
  await page.keyboard.press('Enter');
  await checkPhase(page, '.cs-last-busts > span');
  await expectFocusOn(button(page, 'Roll'));

  // In the log Space scrolls. A roll here would put the planned dice out of step.
  await tabTo(page.locator('.log'));
  await page.keyboard.press('Space');
  await tabTo(button(page, 'Roll'));
  await follow(['Enter', 'Climb 2 and 12'], ['1', 'Roll'], ['r', 'Climb 2 and 12'], ['1', 'Roll']);
  await follow(['r', 'Climb 4'], ['2', 'Roll'], ['r', 'Climb 3 and 3'], ['1', 'Roll']);
  await follow(['r', 'Climb 3'], ['Enter', 'Stop and win']);
  await page.keyboard.press('r');
  await checkPhase(page, 'dialog[open]');
  await page.keyboard.press('Enter');
  await expect.poll(textOf(page, '.ending h2')).toEqual(['Won in 3 turns!']);
  await checkPhase(page, '.ending');
  expect(await page.locator('.cs-board :focus-visible').count()).toBe(1);
});

browserTest('in the forced variant a choice says that it rules out stopping', async () => {
  const { page, climb, nextDice, move, open } = await seated(PHONE, {
    options: { variant: 'forced' },
  });
  for (const [dice, take] of [
    [[6, 6, 6, 6], '12 12'],
    [[3, 3, 4, 4], '6 8'],
  ]) {
    await climb(dice, take);
    await move('stop');
  }
  nextDice(3, 3, 4, 4);
  await move('roll');
  await open();
  await expect.poll(textOf(page, '.cs-go-on b')).toEqual(['Must roll', '+ Roll']);
  expect(await page.locator('.top-bar-title p').innerText()).toBe('Forced');

  await button(page, 'Climb 6 and 8').tap();
  await page.getByText('No stopping at a rival’s camp.').waitFor();
  expect(await button(page, 'Stop').isDisabled()).toBe(true);
});

browserTest("a bot's opening turn is played back too", async () => {
  const page = await newDevice(PHONE, { speed: 'slow' });
  await page.goto(siteOf(await riggedServer({ hostIsLast: true })));
  await button(page, 'Play a bot').tap();
  await button(page, 'Skip').waitFor();
  expect(await page.locator('.cs-status strong').innerText()).toBe('Easy’s turn');
});
