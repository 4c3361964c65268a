import { expect } from 'vitest';
import { deckOf } from '../../src/games/team-race/cards.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { parlour } from '../support/cli.ts';
import { client, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  DESKTOP,
  newDevice,
  PHONE,
  press,
  siteOf,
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

async function draft(page, character) {
  await expect.poll(caption(page)).toEqual(['Choose your character.']);
  await press(page.locator('.tr-gallery').getByRole('button', { name: character }));
  await press(button(page, `Race as ${character}`));
}

async function setToAlways(page) {
  await press(page.locator('.tr-racer-you'));
  await page.getByRole('dialog').getByRole('button', { name: 'Standing answers' }).click();
  await checkAccess(page, '.dialog .choice');
  for (const always of await page.getByRole('radio', { name: 'Always' }).all()) {
    await Promise.all([page.waitForResponse(/standing\?/), always.check()]);
  }
  await page.keyboard.press('Escape');
}

/** Plays an Advance on itself if it can, and rolls if not. */
async function takeTurn(page) {
  if (!(await inTray(page, /^Roll/).isVisible())) return page.waitForTimeout(30);
  const version = await versionOn(page);
  const advance = page.locator('.tr-held-open', { hasText: 'Advance' });
  if ((await advance.count()) > 0) {
    await press(advance.first());
    await page.locator('.tr-racer-you').click();
  } else {
    await press(inTray(page, /^Roll/));
  }
  await expect.poll(() => versionOn(page), { interval: 10 }).toBeGreaterThan(version);
}

browserTest('two browsers and four bots draft and finish a race, with a Stand Firm', async () => {
  const server = await riggedServer({ fairDie: true, standingPauseMs: LONG_PAUSE_MS });
  const [ann, bob] = [await newDevice(PHONE), await newDevice(DESKTOP)];
  await ann.goto(siteOf(server));
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByRole('article', { name: 'Team Race' }).getByText('Invite friends').click();
  const invite = await ann.getByRole('textbox', { name: 'Invite link' }).inputValue();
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
  await press(inTray(ann, 'Roll'));

  await expect.poll(caption(bob)).toEqual(['Your turn. Play up to 2 cards, then roll.']);
  await press(inHand(bob, 'Setback −2'));
  await checkAccess(bob, '.tr-ghost');
  await button(bob, 'Ann: from 7 to 5').click();
  await expect.poll(caption(ann)).toEqual(['Bob’s Setback −2 would take you from 7 to 5.']);
  await expect.poll(caption(bob)).toEqual(['Will Ann stand firm?']);
  await checkAccess(ann, '.tr-countdown');
  await press(inTray(ann, 'Stand Firm'));
  await bob.locator('.log').getByText('Ann stands firm against Bob’s Setback −2!').waitFor();
  await expect.poll(textOf(ann, '.tr-racer-you .tr-racer-square')).toEqual(['7']);

  for (const page of [ann, bob]) await setToAlways(page);
  await Promise.all(
    [ann, bob].map(async (page) => {
      while (!(await page.locator('.ending').isVisible())) await takeTurn(page);
    }),
  );

  const path = new URL(invite).pathname.replace('/t/', '/api/tables/');
  const record = await client(server.url).get(`${path}/record`);
  expect(record.moves).toContain('1: play stand-firm');
  const replay = await parlour(['replay', '-', '--json'], JSON.stringify(record));
  const annWins = JSON.parse(replay.stdout).winners.includes(1);
  expect(
    await Promise.all([ann, bob].map((page) => page.locator('.ending h2').innerText())),
  ).toEqual(annWins ? ['Your team wins!', 'Red team wins'] : ['Blue team wins', 'Your team wins!']);
  await checkAccess(bob, '.tr-finale');
});

/** Ann on square 7 as Grip and Bob to play, seen on Ann's screen. */
async function duel(cards, { device = PHONE, speed, standingPauseMs = LONG_PAUSE_MS } = {}) {
  const server = await riggedServer({ standingPauseMs });
  const options = { characters: 'draft' };
  const table = await startedTable(server.url, ['Ann', 'Bob'], { game, options, standing: true });
  rigDeal(server, 2, cards);
  await table.play('1: pick core-1', '2: pick core-2', '1: roll');
  const page = await newDevice(device, { token: table.players[0].token, speed });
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
    '+5 the square’s shift 8 → 13',
    '+3 Bob’s Advance +3 5 → 8',
    '−2 Bob’s Setback −2 7 → 5',
    '+6 the die 1 → 7',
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
      'Ann 7 → 8: Bob’s Advance +1.',
      'Ann 8 → 13: the square’s shift.',
    ]);
});

browserTest('a turn is played by keyboard', async () => {
  const { page, play } = await duel(['advance+1', 'purify'], { device: DESKTOP });
  await play('2: roll');
  await expect.poll(caption(page)).toEqual(['Your turn. Play up to 2 cards, then roll.']);
  await page.keyboard.press('1');
  await button(page, 'Ann: from 7 to 13').focus();
  await page.keyboard.press('Enter');
  await expect.poll(caption(page)).toEqual(['Your turn. Roll the die.']);
  await page.keyboard.press('r');
  await page.locator('.log').getByText('Ann 13 → 14: the die.').waitFor();
});

browserTest.each([3, 4])(
  'twelve seats in %i teams fit a phone, and so do the rules',
  async (teams) => {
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

    await button(page, 'Rules').click();
    await checkAccess(page, '.tr-rules');
    expect(await page.locator('.tr-rules .tr-ability').count()).toBe(44);
    expect(await page.locator('.tr-rules .house-ruling').count()).toBeGreaterThan(40);
  },
);
