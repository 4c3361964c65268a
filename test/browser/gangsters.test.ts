import { expect } from 'vitest';
import { ORIGINAL } from '../../src/games/gangsters-dilemma/edition/original.ts';
import { parlour, serverProcess } from '../support/cli.ts';
import { client, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  apiOf,
  browserTest,
  button,
  checkAccess,
  DESKTOP,
  newDevice,
  PHONE,
  press,
  siteOf,
  tablePath,
  textOf,
  versionOn,
} from './browser.ts';
import { checkPhase, enter, expectFocusOn, tabTo } from './by-keyboard.ts';

const game = 'gangsters-dilemma';
const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus'];

/** Bob's screen, at a table where Ann is the first cop and the others play by the API. */
async function bobsTable(players, device = PHONE, { names = NAMES, options, ...settings } = {}) {
  const server = await riggedServer();
  const table = await startedTable(server.url, names.slice(0, players), { game, options });
  const page = await newDevice(device, { token: table.players[1].token, ...settings });
  await page.goto(`${siteOf(server)}/t/${table.id}`);
  await page.locator('.gd-place').first().waitFor();
  return { ...table, server, page };
}

/** What each decision shows, and nothing else does. */
const DECISIONS = {
  lamp: '.gd-answer:enabled',
  trade: '.gd-trades',
  deliver: '.gd-deliveries',
  loot: '.gd-offer:enabled',
  plan: '.gd-place:enabled',
};

const lookAt = (page) =>
  page.evaluate((decisions) => {
    const { document } = globalThis;
    return {
      decision: Object.keys(decisions).find((name) => document.querySelector(decisions[name])),
      places: [...document.querySelectorAll(decisions.plan)].map((place) => place.ariaDescription),
      isCop: Boolean(document.querySelector('.gd-you.gd-cop')),
      hasFocus: Boolean(document.activeElement.closest('.gd-board')),
      version: Number(document.querySelector('.game-screen').dataset.version),
    };
  }, DECISIONS);

/** Two ways to work a control: by getting to it, and by the key that it names. */
const byTab = enter;
const byHotkey = async (target) =>
  target.page().keyboard.press((await target.getAttribute('aria-keyshortcuts')).split(' ')[0]);

/** The place that sounds best to a screen reader, or else the last. */
const bestOf = (places) =>
  [/fills a demand/, /Boss wants/, /^/]
    .map((words) => places.findLastIndex((place) => words.test(place)))
    .find((index) => index >= 0);

/** Makes the decision on a page, if there is one. Until the lamp, all meet at the last place. */
async function decide(page, use, isLampOver, checkOnce) {
  const { decision, places, isCop, version } = await lookAt(page);
  if (!decision) return;
  await checkOnce(page, DECISIONS[decision]);

  if (decision === 'plan') {
    const open = page.locator(DECISIONS.plan);
    const chosen = isLampOver ? bestOf(places) : places.length - 1;
    await use(open.nth(chosen));
    if (isCop) await use(open.nth(chosen - 1));
  } else {
    const offers = page.locator(decision === 'lamp' ? DECISIONS.lamp : DECISIONS.loot);
    const wanted = offers.filter({ hasText: /wanted|fills/ });
    const fallback = decision === 'trade' ? page.locator('.gd-pass') : offers;
    // Talk brings the lamp's verdict, and after that silence keeps the game short.
    const choice = decision === 'lamp' && isLampOver ? offers.nth(1) : fallback;
    await use(((await wanted.count()) > 0 ? wanted : choice).first());
  }
  if (decision === 'plan' || decision === 'lamp') {
    const confirm = page.locator('.gd-confirm:enabled');
    if (use === byTab) await expectFocusOn(confirm);
    if (decision === 'plan') await checkOnce(page, '.gd-plan');
    await use(confirm);
  }
  await expect.poll(() => versionOn(page), { interval: 30 }).toBeGreaterThan(version);
  if (use === byTab) await expect.poll(() => lookAt(page)).toMatchObject({ hasFocus: true });
}

browserTest(
  'three browsers and a bot play a short edition to its end by keyboard alone',
  async () => {
    const server = await serverProcess();
    const device = { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' };
    const pages = [await newDevice(device), await newDevice(device), await newDevice(device)];
    const [host, ...friends] = pages;
    await host.goto(siteOf(server));
    await enter(
      host
        .getByRole('article', { name: 'Gangster’s Dilemma' })
        .getByRole('button', { name: 'Invite friends' }),
    );
    const invite = await host.getByRole('textbox', { name: 'Invite link' }).inputValue();
    const path = tablePath(invite);
    const edition = { ...ORIGINAL, winningScore: 11 };
    await (await apiOf(host, server)).patch(path, { edition });
    for (const [at, friend] of friends.entries()) {
      await friend.goto(invite);
      await tabTo(friend.getByLabel('Your name'));
      await friend.keyboard.press('ControlOrMeta+a');
      await friend.keyboard.type(NAMES[at]);
      await enter(button(friend, 'Take a seat'));
      await button(friend, 'Leave').waitFor();
    }
    await expect.poll(() => button(host, 'Add a bot').count()).toBe(1);
    await enter(button(host, 'Add a bot'));
    await enter(button(host, /^Normal/));
    await enter(button(host, 'Start').and(host.locator(':enabled')));

    const checked = new Set();
    const checkOnce = async (page, selector) => {
      if (checked.has(selector)) return;
      checked.add(selector);
      await checkPhase(page, selector);
    };
    const spectator = client(server.url);
    for (const page of pages) await page.locator('.gd-place').first().waitFor();
    for (let table; !(table = await spectator.get(path)).over;) {
      const isLampOver = table.view.pastAnswers.some(
        ({ talk }, at) => talk && !table.seats[at].bot,
      );
      await Promise.all(
        pages.map((page, at) => decide(page, at === 0 ? byTab : byHotkey, isLampOver, checkOnce)),
      );
    }
    await checkPhase(host, '.ending');

    const record = await spectator.get(`${path}/record`);
    const { winners, view } = JSON.parse(
      (await parlour(['replay', '-', '--json'], JSON.stringify(record))).stdout,
    );
    expect(view.players[winners[0] - 1].score).toBeGreaterThanOrEqual(edition.winningScore);
    const people = view.pastAnswers.filter((_, at) => record.names[at] !== 'normal');
    expect(people.filter(({ talk }) => talk > 0).length).toBeGreaterThan(1);
    const scores = view.players.map(({ score }) => score).sort((a, b) => b - a);
    for (const page of pages) {
      await expect
        .poll(textOf(page, '.results tbody td:first-of-type'))
        .toEqual(scores.map(String));
      expect(await page.locator('.ending h2').innerText()).toMatch(/win/);
    }
  },
);

browserTest('the screen alone says why the loot was lost, even after a reload', async () => {
  const { page, play } = await bobsTable(4);
  await play('1: patrol 2 3', '3: visit 2');
  await expect.poll(() => page.getByText('Has chosen.').count()).toBe(2);
  expect(await page.locator('.gd-visitor, .gd-car').count()).toBe(0);

  await button(page, /^Gallery/).tap();
  await button(page, 'Confirm in secret').tap();
  await page.getByText('Waiting for Dan to choose.').waitFor();
  await play('4: visit 5');

  await page.getByRole('heading', { name: 'Ann is asking questions at the Gallery' }).waitFor();
  expect(await textOf(page, '.gd-suspect bdi')()).toEqual(['You', 'Cleo']);
  await page.getByText('At stake: 1 gin.').waitFor();
  expect(await button(page, /^Bribe/).isDisabled()).toBe(true);
  await press(button(page, 'Silence. If Cleo is silent: You loot. If Cleo talks: Busted'));
  await press(button(page, 'Keep your mouth shut'));
  await page.getByText('Your answer is in.').waitFor();
  await play('3: talk');

  const why = 'You kept silent, but Cleo talked. So Ann took all your loot: 1 gin.';
  await expect.poll(textOf(page, '.gd-verdict p')).toEqual([why]);
  await play('4: loot art', '4: pass');
  await expect.poll(textOf(page, '.gd-headline')).toEqual([why]);
  await page.reload();
  await page.getByText(why).waitFor();
  expect(await textOf(page, '.gd-deed')()).toEqual([
    'made 1 arrest',
    'got ratted out by Cleo',
    'talked, and looted the Gallery',
    'looted the Black market',
  ]);
});

browserTest('the cards turn one by one, the car comes last, and the loot flies', async () => {
  const { page, play } = await bobsTable(3, DESKTOP, { speed: 'fast' });
  await page.evaluate(() => {
    const { document, MutationObserver } = globalThis;
    const count = (selector) => document.querySelectorAll(selector).length;
    const seen = (globalThis.seen = new Set());
    new MutationObserver(() => {
      seen.add(
        `${count('.gd-cards .gd-face-up')} cards, ${count('.gd-car')} cars, ${count('.flights > *')} flying`,
      );
    }).observe(document.body, { childList: true, subtree: true });
  });
  await play('1: patrol 1 2', '2: visit 1', '3: visit 3');
  await page.getByText('Round 2', { exact: true }).waitFor();

  expect(await page.evaluate(() => [...globalThis.seen])).toEqual([
    '0 cards, 0 cars, 0 flying',
    '1 cards, 0 cars, 0 flying',
    '2 cards, 0 cars, 0 flying',
    '3 cards, 1 cars, 0 flying',
    '4 cards, 2 cars, 0 flying',
    // Bob's verdict takes the cards' place. His gin flies, and then Cleo's jewel and $2.
    '0 cards, 2 cars, 1 flying',
    '0 cards, 2 cars, 3 flying',
  ]);
});

browserTest('a tap that just misses Skip takes nothing at the market', async () => {
  const { page, play, server, path } = await bobsTable(3, PHONE, { speed: 'fast' });
  // The page itself taps, at the moment that the offer appears, since a test would be too slow.
  await page.evaluate(() => {
    const { document, MouseEvent, MutationObserver } = globalThis;
    const watcher = new MutationObserver(() => {
      const offer = document.querySelector('.gd-offer');
      if (!offer) return;
      watcher.disconnect();
      offer.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await play('1: patrol 1 2', '2: visit 5', '3: visit 3');
  await button(page, /^Take 1 jewel/).waitFor();
  await page.waitForTimeout(600);
  await button(page, /^Take 1 jewel/).tap();
  await button(page, 'No trade').waitFor();
  const { loot } = (await client(server.url).get(path)).view.players[1];
  expect(loot).toMatchObject({ art: 0, jewel: 1 });
});

browserTest('a round can be played by keyboard, and a demand says what is lacking', async () => {
  const { page, play, server, path } = await bobsTable(3, DESKTOP, { options: { compact: true } });
  await play('1: patrol 1 2', '3: visit 3');
  const lacking = () => page.getByText(/You still need/).allTextContents();
  const before = await lacking();
  expect(before).toHaveLength(3);

  for (const [shown, key] of [
    ['Choose a place to rob', '5'],
    ['Rob the Black market?', 'c'],
    ['Pick your loot at the Black market', '1'],
    ['One trade, if you like', '2'],
  ]) {
    await page.getByRole('heading', { name: shown }).waitFor();
    await page.keyboard.press(key);
  }
  await expect
    .poll(async () => (await client(server.url).get(path)).view.players[1])
    .toEqual({ cash: 0, score: 0, loot: { crate: 1, art: 1, jewel: 0, gin: 1 } });
  await expect.poll(lacking).not.toEqual(before);
});

browserTest.for([
  ['en-GB', 375, 667],
  ['nb-NO', 375, 667],
  ['zh-TW', 375, 667],
  ['en-GB', 320, 568],
])('seven players fit on a phone in %s at %i by %i', async ([locale, width, height]) => {
  const names = NAMES.map((name) => `${name} the Magnificent`);
  const { page, play } = await bobsTable(
    7,
    { ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' },
    { names, locale },
  );
  const checkFit = async (selector) => {
    await page.locator(selector).first().waitFor();
    const problems = await page.evaluate(() => {
      const { document, innerWidth, innerHeight } = globalThis;
      const parts = 'main button:enabled, .gd-player, .gd-suspect, .gd-caption, .gd-paper li';
      return [...document.querySelectorAll(parts)].flatMap((part) => {
        const { left, right, bottom, width, height } = part.getBoundingClientRect();
        const isOutside = left < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        const isSmall = part.matches('button') && width > 0 && Math.min(width, height) < 44;
        return isOutside || isSmall ? [part.className] : [];
      });
    });
    expect(problems, selector).toEqual([]);
  };

  await checkFit('.gd-advice');
  await page.locator('.gd-place').first().tap();
  await checkFit('.gd-confirm');
  await play('1: patrol 1 2', ...[2, 3, 4, 5, 6, 7].map((seat) => `${seat}: visit 1`));
  await checkFit('.gd-answer');
  await play('2: silent', ...[3, 4, 5, 6, 7].map((seat) => `${seat}: talk`));
  await checkFit('.gd-headline');
});

browserTest('a screen reader hears what each choice brings, and axe finds nothing', async () => {
  const { page, play } = await bobsTable(3, { ...PHONE, reducedMotion: 'reduce' });
  const about = (name) => button(page, name).getAttribute('aria-description');
  await button(page, /^Gallery/)
    .and(page.locator(':enabled'))
    .waitFor();
  expect(await about(/^Gallery/)).toMatch(/^You take 1 art\..* at risk if Ann patrols here\.$/);
  await play('1: patrol 5 6', '2: visit 5', '3: visit 5');
  await checkAccess(page, '.gd-answer');
  expect(await about(/^Talk\./)).toBe(
    'If Cleo is silent, you gain a good of your choice and $2. They are then busted.',
  );
  await play('2: talk', '3: silent', '2: loot art');
  await checkAccess(page, '.gd-trades');
  expect(await about(/^Black market/)).toBe('Here tonight: Bob and Cleo. The cop patrols here.');
  await page.getByText(/^Cleo: 0 points\..* Was busted tonight\.$/).waitFor();
  await play('2: sell art');
  await button(page, 'Read the whole report').click();
  await checkPhase(page, 'dialog .gd-paper');
  await page.keyboard.press('Escape');
  await button(page, 'Rules').click();
  await checkPhase(page, '.gd-rules');
});

browserTest('the rules mark the house rulings, and say what is left out', async () => {
  const { page } = await bobsTable(3);
  await button(page, 'Rules').click();
  const rule = (text) => page.getByRole('listitem').filter({ hasText: text }).innerText();
  expect(await rule('A bribe costs $3')).toMatch(/house ruling$/);
  expect(await rule('If everyone talks')).not.toMatch(/house ruling/);
  await page.getByText(/the published box may differ.*character cards are left out/).waitFor();
  await page
    .getByRole('dialog')
    .getByText(/Adamescu and Daryl Andrews.*not affiliated/)
    .waitFor();
});

browserTest('a host fills seven seats with bots in two taps', async () => {
  const page = await newDevice(PHONE);
  await page.goto(siteOf(await riggedServer()));
  await button(page, 'Invite friends').nth(1).click();
  await page.getByRole('group', { name: 'Seats' }).getByLabel('7').click();
  await expect.poll(() => button(page, 'Add a bot').count()).toBe(6);
  await button(page, 'Fill the free seats with bots').click();
  await button(page, /^Normal/).click();
  await button(page, 'Start').click();
  await expect.poll(() => page.getByText('Has chosen.').count()).toBe(6);
  expect(new Set(await textOf(page, '.gd-player bdi')()).size).toBe(7);
});
