import { expect } from 'vitest';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, checkAccess, newDevice, PHONE, siteOf, textOf } from './browser.ts';

browserTest('a situation is set up by touch in a draft, kept, tried and undone', async () => {
  const page = await newDevice(PHONE);
  const turbo = { name: 'Turbo', role: 'core', look: 'core-2', abilities: {} };
  const draft = { ...ORIGINAL, exactFinish: true, characters: { ...ORIGINAL.characters, turbo } };
  await page.addInitScript((text) => {
    if (globalThis.origin !== 'null') localStorage['parlour.draft.team-race'] = text;
  }, JSON.stringify(draft));
  await page.goto(`${siteOf(await riggedServer())}/workshop/team-race/sandbox`);
  await checkAccess(page, '.tr-piece');

  await button(page, /^Character: Heave/).tap();
  await button(page, 'Turbo').tap();
  await button(page, 'Race as Turbo').tap();
  await page.locator('.tr-number', { hasText: '96' }).tap();
  await button(page, 'Turbo, Red team, on square 96').waitFor();

  await page.reload();
  await button(page, 'Try it').tap();
  await button(page, 'Roll').tap();
  const caption = textOf(page, '.tr-caption p');
  const log = () => page.locator('.log').textContent();
  await expect
    .poll(log)
    .toContain('Turbo overshoots the finish by 2 squares and bounces back to 98');

  await button(page, 'Undo').tap();
  await expect.poll(log).not.toContain('rolls');
  expect(await caption()).toEqual(['Your turn. Play up to 2 cards, then roll.']);
  await button(page, 'Set-up').tap();
  await button(page, 'Next dice: 6').waitFor();
});
