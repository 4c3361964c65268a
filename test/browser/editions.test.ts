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

browserTest('a host loads a file, a guest sees what differs, and the record has it', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 2, bots: ['expert'] });
  const [host, visitor] = [await newDevice(DESKTOP, { token: ann.token }), await newDevice(PHONE)];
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
  await ann.post(`/api/tables/${id}/resign`);
  const { edition } = await ann.get(`/api/tables/${id}/record`);
  expect(edition).toMatchObject({ name: '<b>original', heights: { 6: 11, 7: 4 } });
});
