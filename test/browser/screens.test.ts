import { expect } from 'vitest';
import { startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, DESKTOP, newDevice, PHONE, siteOf, textOf } from './browser.ts';

browserTest.for([
  ['zh-TW', 'zh-Hant', '邀請朋友'],
  ['zh-CN', 'zh-Hans', '邀请朋友'],
  ['nb-NO', 'nb', 'Inviter venner'],
  ['de-DE', 'en', 'Invite friends'],
])('a browser in %s gets %s', async ([locale, language, invite]) => {
  const page = await newDevice(PHONE, { locale });
  await page.goto(siteOf(await riggedServer()));
  await button(page, invite).first().click();
  await page.getByRole('heading', { name: invite }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe(language);
});

browserTest('the language can be switched in the middle of a game, and is remembered', async () => {
  const server = await riggedServer();
  const table = await startedTable(server.url, ['Ann', 'Bob']);
  server.nextDice(1, 2, 3, 4);
  await table.move();
  const page = await newDevice(DESKTOP);
  await page.goto(`${siteOf(server)}/t/${table.id}`);

  await button(page, 'Settings').click();
  await page.getByLabel('繁體中文').click();
  const story = ['Ann 是起始玩家。', 'Ann 擲出 1 2 3 4。'];
  await expect.poll(textOf(page, '.log li')).toEqual(story);
  await page.reload();
  await expect.poll(textOf(page, '.log li')).toEqual(story);
});

browserTest('the chosen theme wins over the device', async () => {
  const page = await newDevice({ ...PHONE, colorScheme: 'light' });
  await page.goto(siteOf(await riggedServer()));
  await button(page, 'Settings').click();
  const paper = () =>
    page
      .locator('dialog')
      .evaluate((dialog) => globalThis.getComputedStyle(dialog).backgroundColor);
  expect(await paper()).toBe('rgb(253, 246, 231)');
  await page.getByLabel('Dark').click();
  await expect.poll(paper).toBe('rgb(42, 32, 30)');
});
