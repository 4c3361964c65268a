import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { readyAt } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { browserTest, button, newDevice, PHONE, play, siteOf, versionOn } from './browser.ts';
import { localSite, onBox, ownTurn, phoneWithApp } from './kept-app.ts';

/** As a build in which every file has changed: each asset has a new name, and the old are gone. */
function rebuild(web) {
  const assets = readdirSync(join(web, 'assets')).filter((name) => !/\.(br|gz)$/.test(name));
  const anyAsset = new RegExp(assets.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  const rename = (text) => text.replace(anyAsset, 'later-$&');
  for (const name of readdirSync(web, { recursive: true }).filter((name) => name !== 'assets')) {
    const content = readFileSync(join(web, name), 'latin1');
    rmSync(join(web, name));
    if (/\.(br|gz)$/.test(name)) continue;
    const changed = rename(content).replaceAll('"revision":"', '"revision":"later-');
    writeFileSync(join(web, rename(name)), changed, 'latin1');
  }
}

/** A real server that runs from its own copy of the package, whose web app can be upgraded. */
async function upgradableServer() {
  const cwd = scratchFolder();
  for (const part of ['bin', 'dist', 'package.json'])
    cpSync(part, join(cwd, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', join(cwd, 'data')];
  const child = spawn(process.execPath, ['bin/parlour.js', 'serve', ...flags], { cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(() => output);
  onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
  const { port } = new URL(await readyAt({ child, output, ended }));
  return { port, upgrade: () => rebuild(join(cwd, 'dist/web')) };
}

const laterBuild = (page) => page.locator('script[src^="/assets/later-"]');
const reachesLaterBuild = (page) => laterBuild(page).waitFor({ state: 'attached' });
const isWorkerWaiting = (page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

function countLoads(page) {
  const loads = { count: 0 };
  page.on('domcontentloaded', () => loads.count++);
  return loads;
}

browserTest(
  'an update waits until no tab is at a table, and the game goes on after it',
  async () => {
    const server = await upgradableServer();
    const page = await phoneWithApp(server);
    await button(page, 'Play a bot').tap();
    await play([page], 2);
    const table = page.url();

    server.upgrade();
    const home = await page.context().newPage();
    await home.goto(localSite(server));
    await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => isWorkerWaiting(home)).toBe(true);
    await play([page], 2);
    await page.reload();
    await ownTurn(page);
    const version = await versionOn(page);
    expect(await isWorkerWaiting(home)).toBe(true);
    expect([await laterBuild(page).count(), await laterBuild(home).count()]).toEqual([0, 0]);

    await home.close();
    await page.locator('a[href="/"]').first().tap();
    await reachesLaterBuild(page);
    await page.context().setOffline(true);
    await page.goto(table);
    await ownTurn(page);
    expect([await versionOn(page), await laterBuild(page).count()]).toEqual([version, 1]);
    await play([page], 1);
  },
);

browserTest(
  'a table on the server brings the new build, and another tab keeps its own',
  async () => {
    const server = await upgradableServer();
    const page = await phoneWithApp(server);
    await button(page, 'Play a bot').tap();
    await ownTurn(page);
    const loads = countLoads(page);

    const host = await page.context().newPage();
    await host.clock.install();
    await host.goto(localSite(server));
    await host.locator('.ticket').waitFor();
    await onBox(host, 'Can’t Stop', 'Invite friends').tap();
    await button(host, 'Leave').waitFor();
    server.upgrade();
    await host.clock.fastForward(10_000);
    await reachesLaterBuild(host);
    await button(host, 'Leave').waitFor();

    // This tab has not loaded the code of its settings yet, and the server no longer has it.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await play([page], 1);
    await button(page, 'Table menu').tap();
    await button(page, 'Settings').tap();
    await page.getByText('Ready to play offline').waitFor();
    expect([loads.count, await laterBuild(page).count()]).toEqual([0, 0]);
  },
);

browserTest('with no service worker, code that an upgrade removed costs one reload', async () => {
  const server = await upgradableServer();
  const page = await newDevice(PHONE);
  await page.goto(siteOf(server));
  await button(page, 'Settings').waitFor();
  const loads = countLoads(page);
  server.upgrade();

  await button(page, 'Play a bot').tap();
  await reachesLaterBuild(page);
  await ownTurn(page);
  expect(loads.count).toBe(1);
});

browserTest('a reload that brings the old build again is not repeated', async () => {
  const server = await upgradableServer();
  const page = await newDevice(PHONE);
  const site = siteOf(server);
  await page.goto(site);
  await onBox(page, 'Can’t Stop', 'Invite friends').tap();
  await button(page, 'Leave').waitFor();

  // As a proxy might, that holds on to old pages.
  let checks = 0;
  await page.route(`${site}/?build`, (route) => {
    checks++;
    return route.fulfill({ body: '<script src="/assets/later.js"></script>' });
  });
  const loads = countLoads(page);
  const comeOnline = () => page.evaluate("dispatchEvent(new Event('online'))").catch(() => {});
  await expect.poll(async () => (await comeOnline(), checks)).toBeGreaterThan(4);
  await button(page, 'Leave').waitFor();
  expect(loads.count).toBe(1);
});
