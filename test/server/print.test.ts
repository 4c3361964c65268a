import { expect, test } from 'vitest';
import { startPrinter } from '../../dist/server/print/printer.js';
import { ORIGINAL } from '../../src/games/cant-stop/edition/original.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { client } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const order = (url, body) =>
  fetch(`${url}/api/print`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ game: 'cant-stop', ...body }),
  });

test('makes a PDF, whose file is not named by the designer', async () => {
  const { url } = await riggedServer();
  const edition = { ...ORIGINAL, name: '"Fredag"' };
  const answer = await order(url, { edition, language: 'nb', paper: 'letter' });
  expect(Object.fromEntries(answer.headers)).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': 'attachment; filename="cant-stop-nb-letter.pdf"',
  });
  expect(await answer.text()).toMatch(/^%PDF.*%%EOF\n$/s);
});

test('turns away an order that finds the queue full', async () => {
  const printer = startPrinter(DEFAULT_LIMITS);
  const print = () => printer.run({ game: 'cant-stop', edition: ORIGINAL });
  const queue = Promise.allSettled(Array.from({ length: DEFAULT_LIMITS['print-queue'] }, print));
  await expect(print()).rejects.toMatchObject({ status: 429, code: 'printer-busy', retryAfter: 5 });
  // Closing before the thread has started saves making them.
  await printer.close();
  expect((await queue).map(({ reason }) => reason.code)).not.toContain('printer-busy');
});

test('refuses a bad order with its cause, and too many orders', async () => {
  const { url } = await riggedServer();
  const bad = [
    [{ game: 'chess' }, 'chess'],
    [{ paper: 'a3' }, 'paper'],
    [{ edition: { ...ORIGINAL, heights: { ...ORIGINAL.heights, 7: 99 } } }, 'heights.7'],
  ];
  for (let count = 0; count < DEFAULT_LIMITS['prints-a-minute']; count++) {
    const [body, cause] = bad[count % bad.length];
    const answer = await order(url, body);
    expect([answer.status, (await answer.json()).error.message]).toEqual([
      400,
      expect.stringContaining(cause),
    ]);
  }
  expect((await (await order(url, {})).json()).error.code).toBe('too-fast');

  const { paths } = await client(url).get('/api/openapi.json');
  expect(paths['/api/print'].post.responses[200].content).toHaveProperty(['application/pdf']);
});
