import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect } from 'vitest';
import { riggedServer } from '../support/rigged-server.ts';
import { browserTest, button, newDevice, PHONE, siteOf } from './browser.ts';
import { ownTurn, phoneWithApp } from './kept-app.ts';

const HOME_BYTES = 200_000;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

// Over plain HTTP a browser takes only gzip, which is the larger.
browserTest('the home page is small, stays on its own site and loads no game', async () => {
  const site = siteOf(await riggedServer());
  const page = await newDevice(PHONE);
  const requests = [];
  page.on('request', (request) => requests.push(request));
  const urls = (pattern) => requests.map((sent) => sent.url()).filter((url) => pattern.test(url));
  await page.goto(site, { waitUntil: 'networkidle' });
  await button(page, 'Play a bot').waitFor();

  const counted = requests.filter((request) => request.resourceType() !== 'font');
  const sizes = await Promise.all(counted.map((request) => request.sizes()));
  const bytes = sum(sizes.map((size) => size.responseHeadersSize + size.responseBodySize));
  console.info(`The home page: ${bytes} bytes in ${counted.length} requests.`);
  expect(bytes).toBeLessThanOrEqual(HOME_BYTES);
  expect(urls(/./).filter((url) => !url.startsWith(`${site}/`))).toEqual([]);
  expect(urls(/assets\/(module|box|TablePage|device-tables|.*workshop)-/)).toEqual([]);

  await button(page, 'Play a bot').tap();
  await ownTurn(page);
  expect(urls(/assets\/module-.*js$/)).toHaveLength(1);
});

browserTest(
  'the service worker keeps every script but the weights and the workshop, and two of the fonts',
  async () => {
    const page = await phoneWithApp(await riggedServer());
    const kept = await page.evaluate(async () => {
      const { caches } = globalThis;
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => new URL(url).pathname);
    });
    const size = (path) => statSync(`dist/web${path}${path.endsWith('woff2') ? '' : '.br'}`).size;
    console.info(`The service worker: ${sum(kept.map(size))} bytes in ${kept.length} files.`);

    const scripts = readdirSync('dist/web/assets').filter((name) => /\.(js|css)$/.test(name));
    const leftOut = scripts.filter((name) => !kept.includes(`/assets/${name}`));
    expect(leftOut).toEqual(scripts.filter((name) => /\.(weights|workshop|unused)[.-]/.test(name)));
    for (const start of [/\.weights-/, /^WorkshopPage\./, /^report\./]) {
      expect(leftOut).toContainEqual(expect.stringMatching(start));
    }
    // A kept script that needed one of those at once would fail with no network.
    const needsLeftOut = (path) =>
      /(from|import)"\.\/[^"]*\.(workshop|unused)[.-]/.test(
        readFileSync(`dist/web${path}`, 'utf8'),
      );
    expect(kept.filter((path) => path.endsWith('.js') && needsLeftOut(path))).toEqual([]);
    expect(kept.filter((path) => path.endsWith('woff2'))).toHaveLength(2);
  },
);
