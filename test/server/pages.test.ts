import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { riggedServer } from '../support/rigged-server.ts';

const [script] = /\/assets\/index-[\w-]+\.js/.exec(readFileSync('dist/web/index.html', 'utf8'))!;

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', null],
])('a browser that accepts "%s" gets the same files as %s', async (accepted, encoding) => {
  const { url } = await riggedServer();
  for (const [path, file, type, caching] of [
    ['/', '/index.html', 'text/html', 'no-cache'],
    ['/t/any', '/index.html', 'text/html', 'no-cache'],
    ['/service-worker.js', '/service-worker.js', 'javascript', 'no-cache'],
    ['/manifest.webmanifest', '/manifest.webmanifest', 'manifest+json', 'no-cache'],
    [script, script, 'javascript', 'max-age=31536000, immutable'],
  ]) {
    const response = await fetch(url + path, { headers: { 'accept-encoding': accepted } });
    expect(await response.text()).toBe(readFileSync(`dist/web${file}`, 'utf8'));
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': expect.stringContaining(type),
      'cache-control': caching,
      vary: 'Accept-Encoding',
    });
  }
});

test('the manifest’s icons are served, and a missing asset is not kept', async () => {
  const { url } = await riggedServer();
  const { icons } = await (await fetch(`${url}/manifest.webmanifest`)).json();
  for (const path of ['/apple-touch-icon.png', ...icons.map(({ src }) => src)]) {
    const { headers } = await fetch(url + path);
    expect([headers.get('content-type'), headers.get('content-encoding')]).toEqual([
      'image/png',
      null,
    ]);
  }
  const gone = await fetch(`${url}/assets/gone.js`);
  expect([gone.status, gone.headers.get('cache-control')]).toEqual([404, null]);
});
