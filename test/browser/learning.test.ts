import { expect } from 'vitest';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, checkAccess, DESKTOP, newDevice, PHONE, siteOf } from './browser.ts';

const ZOOMED = { viewport: { width: 720, height: 450 } };

/** A board drops a second tap on the same spot within this time. */
const DOUBLE_TAP_MS = 460;

async function openLesson(game, device) {
  const server = await riggedServer();
  const page = await newDevice({ ...device, reducedMotion: 'reduce' });
  await page.goto(`${siteOf(server)}/learn/${game}`);
  const { lesson } = await import(`../../src/games/${game}/lesson/lesson.ts`);
  return { page, lesson, lastTap: { time: 0, x: 0, y: 0 }, seen: [] };
}

/** The step on screen, once the coach has spoken and every hand has settled on a live control. */
async function look(page) {
  const found = await page.waitForFunction(async () => {
    const { document, requestAnimationFrame } = globalThis;
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());
    const before = JSON.stringify(boxes('.pointers > *'));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const hands = boxes('.pointer-touch').map(({ x, y, width, height }) => {
      const spot = { x: x + width / 2, y: y + height / 2 };
      const control = document.elementFromPoint(spot.x, spot.y)?.closest('button:enabled');
      return control && { ...spot, hasFocus: control === document.activeElement };
    });
    const words = document.querySelector('.coach-words')?.innerText.trim();
    const isSettled = before === JSON.stringify(boxes('.pointers > *'));
    if (!words || !isSettled || hands.length === 0 || !hands.every(Boolean)) return null;
    return {
      id: document.querySelector('.lesson-page').dataset.step,
      words,
      hands,
      looks: boxes('.pointer-look').length,
      isBoardCovered: boxes('.coach')[0].bottom > boxes('main')[0].top + 1,
    };
  });
  return (await found.jsonValue()) ?? look(page);
}

async function tap(learner, { x, y }) {
  const { page, lastTap } = learner;
  const isSameSpot = Math.hypot(x - lastTap.x, y - lastTap.y) < 30;
  if (isSameSpot) await page.waitForTimeout(Math.max(0, lastTap.time + DOUBLE_TAP_MS - Date.now()));
  await (page.viewportSize().width < 500 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  learner.lastTap = { time: Date.now(), x, y };
}

const tapLast = (learner, hands) => tap(learner, hands.at(-1));

async function pressEnter({ page }, hands) {
  expect(hands.some(({ hasFocus }) => hasFocus)).toBe(true);
  await page.keyboard.press('Enter');
}

/** Does only what the screen points at, until it reaches that step. */
async function follow(learner, act, until) {
  for (let touches = 0; touches < 30; touches++) {
    const screen = await look(learner.page);
    const step = learner.lesson.steps.find(({ id }) => id === screen.id);
    expect(screen.isBoardCovered).toBe(false);
    expect(screen.words).not.toContain('{{');
    if (learner.seen.at(-1) !== step.id) {
      learner.seen.push(step.id);
      const named = step.look?.split(', ').length ?? 0;
      expect(screen.looks, `what ${step.id} looks at`).toBeGreaterThanOrEqual(named);
    }
    if (step.id === until) return screen;
    await act(learner, screen.hands);
  }
  throw new Error(`The lesson is stuck after ${learner.seen.join(', ')}.`);
}

async function graduate(learner, act) {
  const { page, lesson } = learner;
  const { hands } = await follow(learner, act, 'end');
  expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('100');
  await checkAccess(page, '.lesson-ending');
  await page.context().setOffline(false);
  await act(learner, hands);
  await expectRealTable(page, lesson.bots);
}

async function expectRealTable(page, bots) {
  await page.locator('.table-page .game-screen').waitFor();
  const { started, seats } = await page.evaluate(async () => {
    const response = await fetch(globalThis.location.pathname.replace('/t/', '/api/tables/'));
    return response.json();
  });
  expect(started).toBe(true);
  expect(seats.map(({ you, name }) => (you ? '' : name)).sort()).toEqual(['', ...bots].sort());
}

browserTest('Can’t Stop is learnt on a phone, through a nudge, a reload and a bust', async () => {
  const learner = await openLesson('cant-stop', PHONE);
  const { page } = learner;
  await follow(learner, tapLast, 'climbers');
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await button(page, 'Stop').tap();
  expect(await look(page)).toMatchObject({
    id: 'climbers',
    words: expect.stringMatching(/^No need to stop/),
  });
  await checkAccess(page, '.coach-nudge');

  await follow(learner, tapLast, 'dare');
  await page.reload();
  await button(page, 'Lesson and settings').tap();
  await page.getByLabel('Norsk').tap();
  await page.keyboard.press('Escape');
  await page.getByText('Kast eller stopp: Du velger.', { exact: true }).waitFor();

  await graduate(learner, tapLast);
  expect(learner.seen).toEqual(expect.arrayContaining(['fell', 'reprieve']));
  expect(await page.evaluate(() => localStorage['parlour.lessons'])).toBe('cant-stop');
});

browserTest('Gangster’s Dilemma is learnt by keyboard alone, heard, and offline', async () => {
  const learner = await openLesson('gangsters-dilemma', { ...DESKTOP, colorScheme: 'dark' });
  const { page } = learner;
  // The first hand is a few Tabs from the coach. After that the focus follows the hands.
  while (!(await look(page)).hands[0].hasFocus) await page.keyboard.press('Tab');
  await page.evaluate(() => {
    globalThis.heard = [];
    new globalThis.MutationObserver((changes) => {
      for (const { addedNodes } of changes) globalThis.heard.push(...addedNodes);
    }).observe(globalThis.document.querySelector('.announcements'), { childList: true });
  });
  const { words } = await follow(learner, pressEnter, 'dilemma');
  const lastHeard = () => page.evaluate(() => globalThis.heard.slice(-2).map((p) => p.textContent));
  await expect.poll(lastHeard).toEqual([expect.stringMatching(/caught together/), words]);
  await page.context().setOffline(true);
  await checkAccess(page, '.gd-dilemma');

  await page.keyboard.press('p');
  await page.locator('.position-words').getByText('Lefty').first().waitFor();
  await page.keyboard.press('Escape');
  await graduate(learner, pressEnter);
});

browserTest('Team Race is learnt at 200% zoom, after a restart', async () => {
  const learner = await openLesson('team-race', ZOOMED);
  const { page } = learner;
  await follow(learner, tapLast, 'squares');
  await button(page, 'Lesson and settings').click();
  await button(page, 'Start again').click();
  expect(await look(page)).toMatchObject({ id: 'goal' });
  await follow(learner, tapLast, 'attacked');
  await checkAccess(page, '.coach');
  await graduate(learner, tapLast);
});

browserTest('a lesson can be skipped, and a game that we lack has none', async () => {
  const { page, lesson } = await openLesson('cant-stop', DESKTOP);
  const address = page.url();
  await button(page, 'Skip lesson').click();
  await expectRealTable(page, lesson.bots);
  expect(await page.evaluate(() => localStorage['parlour.lessons'])).toBeUndefined();
  await page.goto(address.replace('cant-stop', 'chess'));
  await page.locator('.dead-end').waitFor();
});
