import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readEditionFile } from '../../src/engine/editions/read-file.ts';
import { editions } from '../../src/games/team-race/edition/editions.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  newDevice,
  PHONE,
  siteOf,
  tablePath,
} from './browser.ts';

const { original } = editions;

/** The middle of a square's number, in the page's pixels. */
async function pointOn(page, square) {
  const { x, y, width, height } = await page
    .locator('.tr-number')
    .nth(square - 1)
    .boundingBox();
  return [x + width / 2, y + height / 2];
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

browserTest('a designer edits on a phone, measures, downloads and plays', async () => {
  const page = await newDevice({ ...PHONE, reducedMotion: 'reduce' });
  await page.goto(siteOf(await riggedServer()));
  await page.getByRole('link', { name: 'Workshop' }).tap();
  await page.getByRole('link', { name: /^Team Race/ }).tap();

  await page.getByRole('textbox', { name: 'Name this edition' }).fill('<b>Friday</b>');
  await page.touchscreen.tap(...(await pointOn(page, 25)));
  await page.getByRole('radio', { name: '3 question marks' }).tap();
  await page.mouse.move(...(await pointOn(page, 25)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page, 44)));
  await page.mouse.up();
  await page.keyboard.press('+');
  await button(page, /^Characters/).tap();
  await button(page, 'Change Dash').tap();
  await button(page, 'You move: more').tap();
  await page.getByRole('dialog').getByText('after resolving, move +4').waitFor();
  const edition = structuredClone({ ...original, name: '<b>Friday</b>' });
  edition.track.marks[25] = 3;
  edition.track.shifts[25] = 20;
  edition.characters['core-2'].abilities['core-2a'].self = 4;

  await page.reload();
  await button(page, 'Start from').tap();
  const mistaken = {
    name: 'bad.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from('\nhandLimt: 3'),
  };
  await page.getByLabel('A file').setInputFiles(mistaken);
  await page.getByText(/line 2.*handLimit/i).waitFor();
  await button(page, 'Close').tap();

  await button(page, 'Download').tap();
  const file = await downloaded(page, /^Only the changes/);
  expect(file.name).toBe('team-race-b-friday-b.yaml');
  expect(readEditionFile(file.bytes, editions)).toEqual(edition);

  await button(page, 'Lab').tap();
  await page.getByRole('radio', { name: '20,000' }).tap();
  await button(page, 'Measure').tap();
  await page.getByText(/^[1-9][\d,]* of 20,000 games/).waitFor();
  await button(page, 'Cancel').tap();
  await page.getByRole('heading', { name: 'Is anything broken?' }).waitFor();
  await button(page, /^Track/).tap();
  await button(page, 'Shift: more').tap();
  await button(page, 'Lab').tap();
  await page.getByText('You have changed the draft since').waitFor();
  await checkAccess(page, '.ws-findings');
  await button(page, 'Undo').tap();

  await button(page, 'Full report').tap();
  const report = page.frameLocator('.ws-report');
  await report.getByText('<b>Friday</b>').first().waitFor();
  const display = (lead) => globalThis.getComputedStyle(lead).display;
  expect(await report.locator('.lead article').first().evaluate(display)).toBe('grid');
  await button(page, 'Close').tap();
  expect(String((await downloaded(page, 'Download CSV')).bytes)).toContain('Stand Firm');

  await button(page, 'Play this').tap();
  await button(page, /^Against bots/).tap();
  await page.locator('.tr-board').waitFor();
  const ask = (path) => fetch(path).then((response) => response.json());
  expect((await page.evaluate(ask, tablePath(page.url()))).edition).toEqual(edition);
});
