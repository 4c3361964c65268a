import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { guest } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  DESKTOP,
  newDevice,
  PHONE,
  siteOf,
  textOf,
} from './browser.ts';

const fileOf = (text) => ({ name: 'hill.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });

/** From a table's open rules. The first try fails, and the dialog says why. */
async function checkPrinting(page) {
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
    edition: expect.objectContaining({ name: '<b>original' }),
    language: 'en',
    paper: 'letter',
    backs: false,
    saveInk: true,
  });
  const file = await saving;
  expect(file.suggestedFilename()).toBe('cant-stop-en-letter.pdf');
  expect(readFileSync(await file.path(), 'utf8')).toBe('%PDF');
}

browserTest('a host loads a file, a guest sees and prints it, and the record has it', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 2, bots: ['expert'] });
  const [host, visitor] = [
    await newDevice(DESKTOP, { token: ann.token }),
    await newDevice(PHONE, { locale: 'en-US' }),
  ];
  const scripts = [];
  host.on(
    'response',
    (answer) => answer.url().endsWith('.js') && scripts.push(answer.text().catch(String)),
  );
  for (const page of [host, visitor]) await page.goto(`${siteOf(server)}/t/${id}`);

  const change = button(host, 'Original edition Change');
  await change.waitFor();
  const hasZod = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('$ZodError'));
  expect(await hasZod()).toBe(false);
  await change.click();
  const picker = host.locator('.edition-offers input');
  await picker.setInputFiles(fileOf('heights:\n  7: 99'));
  await checkAccess(host, '.edition-refused');
  expect(await host.locator('.edition-refused').innerText()).toMatch(/hill.yaml: Line 2: .*99/);
  expect(await ann.get(`/api/tables/${id}`)).not.toHaveProperty('edition');
  expect(await hasZod()).toBe(true);

  await picker.setInputFiles(fileOf('name: <b>original\nheights:\n  7: 4'));
  await checkAccess(visitor, '.edition-slip');
  expect(await textOf(visitor, '.edition-slip :is(h2, li, p)')()).toEqual([
    'Custom edition: <b>original',
    'Column 7 has 4 spaces, not 13.',
    'The Expert bot was not trained for this edition, and may play it less well.',
  ]);

  await button(host, 'Start').click();
  await visitor.locator('.game-screen').waitFor();
  await button(visitor, 'Rules').click();
  await visitor.locator('dialog .edition-slip').getByText('Column 7 has 4 spaces').waitFor();
  await checkPrinting(visitor);
  await ann.post(`/api/tables/${id}/resign`);
  const { edition } = await ann.get(`/api/tables/${id}/record`);
  expect(edition).toMatchObject({ name: '<b>original', heights: { 6: 11, 7: 4 } });
});
