import { EventEmitter } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test, vi } from 'vitest';
import { contextOf } from '../../dist/server/context.js';
import { startMonitor } from '../../dist/server/monitor/monitor.js';
import { withDefaults } from '../../dist/server/settings.js';
import { guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { as, bareSocket, connect } from '../support/sockets.ts';
import { PATIENTLY, watchedServer } from '../support/watched-server.ts';

const NAMESPACES = ['/', '/talk', '/me'];

const codeOf = async ({ next }) => (await next('refused'))[0].error.code;

test('every namespace refuses another site’s page, even with no cookie', async () => {
  const { url } = await watchedServer();
  const { id } = await startedTable(url, ['Ann']);
  for (const namespace of NAMESPACES) {
    const foreign = connect(url + namespace, id, { origin: 'http://other.test' });
    expect(await codeOf(foreign)).toBe('wrong-origin');
  }
  expect((await connect(url, id, { origin: url }).next('table'))[0].id).toBe(id);
});

test('a guest’s sockets are limited over all namespaces, until one closes', async () => {
  const { url, metrics } = await watchedServer({ limits: { 'sockets-a-guest': 1 } });
  const { id, players } = await startedTable(url, ['Ann']);
  const first = connect(url, id, as(players[0]));
  await first.next('table');
  for (const namespace of NAMESPACES) {
    expect(await codeOf(connect(url + namespace, id, as(players[0])))).toBe('too-many-sockets');
  }
  first.socket.disconnect();
  await expect.poll(async () => (await metrics()).parlour_sockets, PATIENTLY).toBe(0);
  await connect(url, id, as(await guest(url, 'Bob'))).next('table');
  await connect(url, id, as(players[0])).next('table');
});

test('a connection that joins nothing is closed, and frees its address’s place', async () => {
  const limits = { 'join-seconds': 0.05, 'sockets-an-address': 1 };
  const { url } = await watchedServer({ limits });
  await (
    await bareSocket(url)
  ).closed;
  await expect.poll(async () => (await bareSocket(url)).status, PATIENTLY).toBe(101);
});

test('handshakes have a rate, and only a WebSocket is let in', async () => {
  const { url } = await watchedServer({ limits: { 'handshakes-a-minute': 2 } });
  expect((await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).status).toBe(400);
  expect((await bareSocket(url)).status).toBe(101);
  expect(await bareSocket(url)).toMatchObject({
    status: 429,
    headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
  });
});

test.each([
  ['a binary frame', 'not-json', 1, 'data', 'binary'],
  ['deep JSON', 'too-deep', 1, `40{"table":${'['.repeat(30)}${']'.repeat(30)}}`],
  ['joining again and again', 'too-fast', 4, '40/nowhere,'],
  ['a flood of heartbeats', 'too-fast', 50, '3'],
  ['a flood of pings', 'too-fast', 50, '', 'ping'],
])('%s cuts the connection', async (_name, code, times, text, kind) => {
  const { url, metrics, log } = await watchedServer({ limits: { 'messages-a-second': 1 } });
  const { send, wire, closed } = await bareSocket(url);
  wire.cork();
  for (let count = 0; count < times; count++) send(text, kind);
  wire.uncork();
  await closed;
  expect(await metrics()).toMatchObject({ [`parlour_refusals_total{code="${code}"}`]: 1 });
  expect(log).toEqual([]);
});

// No game says enough to fill the system's buffers quickly, so this server just talks.
test('a reader that falls far behind is cut', async () => {
  const settings = { ...withDefaults({}), ...startMonitor({}), listings: new EventEmitter() };
  const { door, metrics } = contextOf(settings);
  const counting = vi.spyOn(metrics, 'countRefusal');
  const server = createServer().listen(0, '127.0.0.1');
  const io = new Server(server);
  door.guard(io);
  onTestFinished(() => (door.cutAll(), io.close()));
  await EventEmitter.once(server, 'listening');

  (await bareSocket(`http://127.0.0.1:${server.address().port}`)).wire.pause();
  const [conn] = Object.values(io.engine.clients);
  for (let count = 0; count < 16; count++) conn.write('x'.repeat(2 ** 20));
  await expect.poll(() => door.size, PATIENTLY).toBe(0);
  expect(counting.mock.calls).toEqual([['slow-reader']]);
});

test('a socket at any other path is refused at once', async () => {
  const { url } = await riggedServer();
  expect((await bareSocket(url, {}, '/other')).status).toBe(404);
});
