import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ORIGINAL } from '../../src/games/cant-stop/edition/original.ts';
import { guest } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, checkAccess, newDevice, PHONE, siteOf } from './browser.ts';

browserTest("a table's rules offer its edition as a PDF, and say why if that fails", async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const edition = { ...ORIGINAL, name: 'Friday' };
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 2, edition });
  const page = await newDevice(PHONE, { token: ann.token, locale: 'en-US' });
  await page.goto(`${siteOf(server)}/t/${id}`);
  await button(page, 'Rules').click();
  await button(page, 'Print').click();
  await page.getByLabel('Save ink').click();

  await page.route('**/api/print', (route) => route.abort(), { times: 1 });
  await button(page, 'Download the PDF').click();
  await page.getByRole('alert').getByText('it can’t be reached').waitFor();
  await checkAccess(page, '.print-problem');

  // The server's tests cover the making of a PDF, which is slow.
  await page.route('**/api/print', (route) => route.fulfill({ body: '%PDF' }));
  const [asking, saving] = [page.waitForRequest('**/api/print'), page.waitForEvent('download')];
  await button(page, 'Download the PDF').click();
  expect((await asking).postDataJSON()).toEqual({
    game: 'cant-stop',
    edition,
    language: 'en',
    paper: 'letter',
    backs: false,
    saveInk: true,
  });
  const file = await saving;
  expect(file.suggestedFilename()).toBe('cant-stop-en-letter.pdf');
  expect(readFileSync(await file.path(), 'utf8')).toBe('%PDF');
});
