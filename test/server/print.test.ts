import { expect, test } from 'vitest';
import { ORIGINAL } from '../../src/games/cant-stop/edition/original.ts';
import { MAX_PRINTS_IN_HAND, PRINTS_A_MINUTE } from '../../src/server/limits.ts';
import { client } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const order = (url, body) =>
  fetch(`${url}/api/print`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ game: 'cant-stop', saveInk: true, ...body }),
  });

test('makes a PDF, and turns away those who find the queue full', async () => {
  const { url } = await riggedServer();
  const edition = { ...ORIGINAL, name: 'Party 🎉' };
  // They all arrive while the thread is still starting.
  const crowd = Array.from({ length: MAX_PRINTS_IN_HAND + 1 }, () => order(url, { edition }));
  const busy = await Promise.race(crowd);
  expect([busy.status, busy.headers.get('retry-after')]).toEqual([429, '5']);
  const codes = await Promise.all(
    crowd.map(async (sent) => (await (await sent).json()).error.code),
  );
  expect(codes.sort()).toEqual(['printer-busy', ...Array(MAX_PRINTS_IN_HAND).fill('unprintable')]);

  const answer = await order(url, { language: 'nb', paper: 'letter' });
  expect(Object.fromEntries(answer.headers)).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': 'attachment; filename="cant-stop-nb-letter.pdf"',
  });
  expect(await answer.text()).toMatch(/^%PDF.*%%EOF\n$/s);
});

test('refuses a bad order with its cause, and too many orders', async () => {
  const { url } = await riggedServer();
  const bad = [
    [{ game: 'chess' }, 'chess'],
    [{ paper: 'a3' }, 'paper'],
    [{ edition: { ...ORIGINAL, heights: { ...ORIGINAL.heights, 7: 99 } } }, 'heights.7'],
  ];
  for (let count = 0; count < PRINTS_A_MINUTE; count++) {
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
