import { expect } from 'vitest';
import { deckOf } from '../../src/games/team-race/cards.ts';
import { editions } from '../../src/games/team-race/edition/editions.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { parlour } from '../support/cli.ts';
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

const game = 'team-race';
const LONG_PAUSE_MS = 200_000;

/** Has the server deal these cards first, in seat order, and then roll a 6. */
function rigDeal(server, players, cards) {
  const deck = deckOf(ORIGINAL.deck);
  const places = Array.from({ length: 2 * players }, (_, index) => {
    const place = index < cards.length ? deck.indexOf(cards[index]) : 0;
    deck.splice(place, 1);
    return place;
  });
  server.nextDraws(...places, 5);
}

const caption = (page) => textOf(page, '.tr-caption p');
const inHand = (page, name) => page.locator('.tr-hand').getByRole('button', { name }).first();
const inTray = (page, name) => page.locator('.tr-buttons').getByRole('button', { name });

const ZOOMED = { width: 640, height: 360 };

const focused = (page) => page.locator(':focus');
const expectFocusOn = (page, name) =>
  expect.poll(() => focused(page).ariaSnapshot(), { interval: 30 }).toContain(name);

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses a key until the focus is on something with this in its name. */
async function seek(page, key, name) {
  for (let presses = 0; presses < 20; presses++) {
    await type(page, key);
    const tree = (await focused(page).count()) > 0 ? await focused(page).ariaSnapshot() : '';
    if (tree.split('\n')[0].includes(name)) return;
  }
  throw new Error(`${key} never reaches ${name}.`);
}

async function draft(page, character) {
  await expect.poll(caption(page)).toEqual(['Choose your character.']);
  await seek(page, 'Tab', 'pressed');
  await seek(page, 'ArrowRight', character);
  await type(page, 'Enter');
  await expectFocusOn(page, `Race as ${character}`);
  await type(page, 'Enter');
}

/** The parts of the board that are cut off, or that take scrolling to see. */
const outOfSight = (page) =>
  page.$$eval('.tr-track, .tr-racer, .tr-caption p, .tr-held, .tr-buttons > *', (parts) =>
    parts.flatMap((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const { innerWidth, innerHeight } = globalThis;
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits ? [] : [part.className];
    }),
  );

/** Plays an Advance if it can, and else takes what the focus has been led to. */
async function playOn(page) {
  for (;;) {
    const offer = await page.waitForFunction(
      () => {
        const { document } = globalThis;
        if (document.querySelector('.ending')) return { isOver: true };
        if (!document.querySelector('.tr-caption-asking')) return false;
        const advance = document.querySelector('.tr-held-open:has([data-kind="advance"])');
        const { version } = document.querySelector('.game-screen').dataset;
        return { version: Number(version), card: advance?.ariaKeyShortcuts };
      },
      null,
      { polling: 40 },
    );
    const { isOver, version, card } = await offer.jsonValue();
    if (isOver) return;
    await type(page, ...(card ? [card] : []), 'Enter');
    await expect.poll(() => versionOn(page), { interval: 30 }).toBeGreaterThan(version);
  }
}

browserTest(
  'two browsers and four bots draft and finish a short race by keyboard alone',
  async () => {
    const server = await riggedServer({ fairDie: true, standingPauseMs: LONG_PAUSE_MS });
    const ann = await newDevice({ ...PHONE, reducedMotion: 'reduce' });
    const bob = await newDevice({ ...DESKTOP, reducedMotion: 'reduce' });
    await ann.goto(siteOf(server));
    await ann.getByLabel('Your name').fill('Ann');
    await ann.getByRole('article', { name: 'Team Race' }).getByText('Invite friends').click();
    const invite = await ann.getByRole('textbox', { name: 'Invite link' }).inputValue();
    const path = tablePath(invite);
    const edition = editions.apply(ORIGINAL, { track: { length: 30 } });
    await (await apiOf(ann, server)).patch(path, { edition });
    await ann.getByRole('radio', { name: 'Drafted' }).click();

    await bob.goto(invite);
    await bob.getByLabel('Your name').fill('Bob');
    await button(bob, 'Take a seat').click();
    await button(bob, 'Join the Red team').click();
    await ann.getByRole('group', { name: 'Red' }).getByText('Bob').waitFor();
    await button(bob, 'Join the Blue team').click();
    await ann.getByRole('group', { name: 'Blue' }).getByText('Bob').waitFor();
    await checkAccess(ann, '.team');
    await button(ann, 'Start with 4 bots').click();

    await checkAccess(ann, '.tr-draft');
    rigDeal(server, 6, ['stand-firm', 'purify', 'setback-2', 'purify']);
    await draft(ann, 'Grip');
    await draft(bob, 'Pouch');
    await expectFocusOn(ann, 'Roll');
    await type(ann, 'Space');

    await expectFocusOn(bob, 'Roll');
    await type(bob, 'Shift+Tab', 'Enter');
    await expectFocusOn(bob, 'Ann: from 7 to 5');
    await checkAccess(bob, '.tr-ghost');
    await type(bob, 'Escape');
    await expectFocusOn(bob, 'Setback −2');
    await bob.setViewportSize(ZOOMED);
    await type(bob, 'Space', 'ArrowDown');
    await expectFocusOn(bob, 'Bob: from 1 to 1');
    await expect.poll(() => outOfSight(bob)).toEqual([]);
    await type(bob, 'ArrowUp', 'Enter');
    await bob.setViewportSize(DESKTOP.viewport);

    await expect.poll(caption(ann)).toEqual(['Bob’s Setback −2 would take you from 7 to 5.']);
    await ann.locator('.announcements').getByText('Press W to make the table wait.').waitFor();
    await expect.poll(caption(bob)).toEqual(['Will Ann stand firm?']);
    await expectFocusOn(bob, 'Will Ann stand firm?');
    await checkAccess(ann, '.tr-countdown');
    await type(ann, 'w');
    await ann.locator('.tr-countdown').waitFor({ state: 'detached' });
    await expectFocusOn(ann, 'Stand Firm');
    await type(ann, 'Enter');
    await bob.locator('.log').getByText('Ann stands firm against Bob’s Setback −2!').waitFor();
    await expect.poll(textOf(ann, '.tr-racer-you .tr-racer-square')).toEqual(['7']);

    await type(bob, 's');
    await checkAccess(bob, '.dialog .choice');
    await seek(bob, 'Tab', 'A few seconds');
    await Promise.all([bob.waitForResponse(/standing\?/), type(bob, 'ArrowRight')]);
    await type(bob, 'Escape');
    await bob.getByRole('dialog').waitFor({ state: 'detached' });
    await Promise.all([ann, bob].map(playOn));

    const record = await client(server.url).get(`${path}/record`);
    expect(record.moves).toContain('1: play stand-firm');
    const replay = await parlour(['replay', '-', '--json'], JSON.stringify(record));
    const annWins = JSON.parse(replay.stdout).winners.includes(1);
    expect(
      await Promise.all([ann, bob].map((page) => page.locator('.ending h2').innerText())),
    ).toEqual(
      annWins ? ['Your team wins!', 'Red team wins'] : ['Blue team wins', 'Your team wins!'],
    );
    expect(record.moves.filter((move) => /^[12]: play advance/.test(move))).not.toEqual([]);
    await expectFocusOn(bob, 'wins');
    await checkAccess(bob, '.tr-finale');
  },
);

/** Ann on square 7 as Grip and Bob to play, seen on Ann's screen. */
async function duel(cards, { speed, standingPauseMs = LONG_PAUSE_MS } = {}) {
  const server = await riggedServer({ standingPauseMs });
  const options = { characters: 'draft' };
  const table = await startedTable(server.url, ['Ann', 'Bob'], { game, options, standing: true });
  rigDeal(server, 2, cards);
  await table.play('1: pick core-1', '2: pick core-2', '1: roll');
  const page = await newDevice(PHONE, { token: table.players[0].token, speed });
  await page.goto(`${siteOf(server)}/t/${table.id}`);
  await expect.poll(caption(page)).toEqual(['Bob’s turn']);
  return { ...table, page };
}

browserTest('a player with no Stand Firm touches nothing, and can see why they moved', async () => {
  const cards = ['purify', 'purify', 'setback-2', 'advance+3'];
  const { page, play } = await duel(cards, { standingPauseMs: 300 });
  await page.locator('.tr-racer-you').click();
  await play('2: play setback-2 on 1');
  await page.getByText('The way to square 5').waitFor();
  await play('2: play advance+3 on 1');
  await page.getByText('The way to square 13').waitFor();
  const lines = await textOf(page, '.tr-journey li')();
  expect(lines.map((line) => line.replace(/\s+/g, ' '))).toEqual([
    '+5 the square’s shift from 8 to 13 8 → 13',
    '+3 Bob’s Advance +3 from 5 to 8 5 → 8',
    '−2 Bob’s Setback −2 from 7 to 5 7 → 5',
    '+6 the die from 1 to 7 1 → 7',
  ]);
  await checkAccess(page, '.tr-journey');
});

browserTest('a chain is shown one hop at a time, each with its cause', async () => {
  const { page, play } = await duel(['purify', 'purify', 'advance+1'], { speed: 'normal' });
  await page.locator('.tr-caption p').evaluate((line) => {
    const said = (globalThis.said = []);
    const observer = new globalThis.MutationObserver(() => said.push(line.textContent));
    observer.observe(line, { characterData: true, childList: true, subtree: true });
  });
  await play('2: play advance+1 on 1');
  await expect
    .poll(() => page.evaluate(() => globalThis.said.filter((text) => !text.endsWith('turn'))))
    .toEqual([
      'Bob plays Advance +1 on Ann.',
      'Ann moves from 7 to 8: Bob’s Advance +1.',
      'Ann moves from 8 to 13: the square’s shift.',
    ]);
});

browserTest('a turn is played by touch, and the deck and the rules are a touch away', async () => {
  const { page, play } = await duel(['advance+1', 'purify']);
  await play('2: roll');
  await expect.poll(caption(page)).toEqual(['Your turn. Play up to 2 cards, then roll.']);
  await press(inHand(page, 'Advance +1'));
  await checkAccess(page, '.tr-ghost');
  await press(button(page, 'Ann: from 7 to 13'));
  await expect.poll(caption(page)).toEqual(['Your turn. Roll the die.']);
  await press(inTray(page, 'Roll'));
  await expect.poll(() => page.locator('.log').textContent()).toContain('from 13 to 14: the die.');

  await press(button(page, /^The deck has/));
  await checkAccess(page, '.tr-card-list');
  await page.getByText('Advance +1: 1 of 6 discarded').waitFor();
  await button(page, 'Close').click();
  await button(page, 'Rules').click();
  await checkAccess(page, '.tr-rules');
  expect(await page.locator('.tr-rules .tr-ability').count()).toBe(44);
  expect(await page.locator('.tr-rules .house-ruling').count()).toBeGreaterThan(40);
});

browserTest.each([3, 4])('twelve seats in %i teams fit a phone', async (teams) => {
  const server = await riggedServer();
  const bots = Array(11).fill('normal');
  const table = await startedTable(server.url, ['Ann'], { game, options: { teams }, bots });
  const page = await newDevice(PHONE, { token: table.players[0].token });
  await page.goto(`${siteOf(server)}/t/${table.id}`);
  await checkAccess(page, '.tr-welcome');

  const controls = await page.locator('.tr-racer, .tr-held, .tr-buttons button').all();
  expect(controls.length).toBeGreaterThan(14);
  for (const control of controls) {
    const { x, y, width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect([x + width <= 375, y + height <= 667]).toEqual([true, true]);
  }
});
