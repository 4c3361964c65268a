import { expect } from 'vitest';
import { mapValues } from '../../src/engine/editions/merge.ts';
import { ORIGINAL } from '../../src/games/cant-stop/edition/original.ts';
import { startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, checkAccess, DESKTOP, newDevice, siteOf, textOf } from './browser.ts';

/** Notes each line that a live region gains while a screen reader could hear it. */
function listen() {
  const { document, MutationObserver } = globalThis;
  globalThis.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const isAudible = (document.querySelector('dialog[open]') ?? document).contains(target);
      if (!target.matches?.('.announcements[aria-live=polite]') || !isAudible) continue;
      globalThis.heard.push(...[...addedNodes].map(({ textContent }) => textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

browserTest('a listener hears each new line once, their turn and the winner', async () => {
  const server = await riggedServer();
  const edition = { ...ORIGINAL, heights: mapValues(ORIGINAL.heights, () => 3) };
  const table = await startedTable(server.url, ['Ann', 'Bob'], { edition });
  await table.move();
  const page = await newDevice(
    { ...DESKTOP, reducedMotion: 'reduce' },
    { token: table.players[1].token },
  );
  await page.addInitScript(listen);
  await page.goto(`${siteOf(server)}/t/${table.id}`);
  await button(page, 'Read the position').waitFor();
  const heard = () => page.evaluate(() => globalThis.heard);
  const log = textOf(page, '.log li');
  const history = await log();
  expect(history).toHaveLength(2);
  expect(await heard()).toEqual([]);

  await page.keyboard.press('?');
  await checkAccess(page, '.keys-help');
  const keys = await page.getByRole('dialog').ariaSnapshot();
  expect(keys).toMatch(/definition: R, Space[^]*term: Read the position/);
  expect(await page.locator('.rule-goal').isVisible()).toBe(false);
  await page.getByLabel('Off').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  expect(await page.getByRole('dialog').count()).toBe(0);

  // The rest of the game is heard from behind a dialog.
  await button(page, 'Read the position').click();
  await table.finish();
  await expect.poll(async () => (await heard()).at(-1)).toMatch(/^The game is over.* (You|Ann)/);
  const lines = (await heard()).slice(0, -1);
  expect(lines.filter((line) => line !== 'Your turn')).toEqual((await log()).slice(history.length));
  expect(lines.join('\n')).toMatch(/^Ann .*\nYour turn\nBob rolls/m);
  expect(lines.join('\n')).not.toMatch(/^Bob rolls.*\nYour turn/m);
});
