import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { Guests } from '../../src/server/store/guests.ts';
import { isPushEndpoint } from '../../src/server/turns/push-hosts.ts';
import { MAX_SUBSCRIPTIONS, PushStore } from '../../src/server/turns/push-store.ts';
import { Pusher } from '../../src/server/turns/pusher.ts';
import { guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

// For the whole file, whatever is not for loopback goes to the latest mock, or nowhere.
let mockUrl;
const realFetch = fetch;
vi.stubGlobal('fetch', (address, options) => {
  const { hostname, pathname } = new URL(address);
  if (hostname === '127.0.0.1') return realFetch(address, options);
  return mockUrl ? realFetch(mockUrl + pathname, options) : Promise.reject(new Error('No mock.'));
});

/** A push service on loopback. An endpoint's path is the status that it answers, or `silent`. */
async function mockService() {
  const received = [];
  const service = createServer(async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    const status = Number(request.url.slice(1, 4));
    if (status) response.writeHead(status, { Location: `${mockUrl}/201-redirected` }).end();
  }).listen(0, '127.0.0.1');
  await once(service, 'listening');
  mockUrl = `http://127.0.0.1:${service.address().port}`;
  onTestFinished(() => {
    mockUrl = undefined;
    service.close().closeAllConnections();
  });
  return received;
}

/** A browser's subscription, and its half of RFC 8291. */
function browser(path, language = 'en') {
  const own = createECDH('prime256v1');
  const [publicKey, auth] = [own.generateKeys(), randomBytes(16)];
  const keys = { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') };

  function decrypt(body) {
    const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, sender]);
    const secret = Buffer.from(hkdfSync('sha256', own.computeSecret(sender), auth, info, 32));
    const derive = (name, bytes) =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, bytes));
    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    cipher.setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([cipher.update(body.subarray(86, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
  }
  return {
    subscription: { endpoint: `https://fcm.googleapis.com/${path}`, keys, language },
    decrypt,
  };
}

test('a turn is pushed in the browser’s language, and a silent service holds up no move', async () => {
  const received = await mockService();
  const { url, nextDice } = await riggedServer();
  const table = await startedTable(url, ['Ann', 'Ben'], { clock: { days: 1 } });
  const ben = table.players[1];
  const { subscription, decrypt } = browser('silent', 'nb');
  const switchedOff = browser('201').subscription;
  await ben.put('/api/me/push', switchedOff);
  await ben.send('DELETE', '/api/me/push', { endpoint: switchedOff.endpoint });
  await ben.put('/api/me/push', subscription);

  nextDice(1, 1, 1, 1);
  await table.play('1: roll', '1: take 2 2', '1: stop');
  await expect.poll(() => received, { timeout: 30_000 }).not.toEqual([]);
  await table.play('2: roll');

  expect(received.map(({ path }) => path)).toEqual(['/silent']);
  const [{ headers, body }] = received;
  expect(decrypt(body)).toMatchObject({
    table: table.id,
    title: 'Din tur',
    body: 'Can’t Stop · Ann',
  });
  expect(headers.authorization).toContain(`k=${(await ben.get('/api/push-key')).key}`);
});

async function pushing() {
  const db = await openSqlite(':memory:');
  onTestFinished(() => db.close());
  const guests = new Guests(db);
  const newGuest = async () => (await guests.find(await guests.create('Ann'))).id;
  const store = new PushStore(db);
  const paths = async (id) =>
    (await store.subscriptionsOf(id)).map(({ endpoint }) => new URL(endpoint).pathname).sort();
  return { db, store, newGuest, paths };
}

test('a dead subscription is dropped, a failure is logged, and no redirect is followed', async () => {
  const received = await mockService();
  const { store, newGuest, paths } = await pushing();
  const ann = await newGuest();
  const statuses = ['201', '307', '404', '410', '503'];
  for (const status of statuses) await store.subscribe(ann, browser(status).subscription);
  // As if an earlier release had accepted it.
  await store.subscribe(ann, { ...browser('').subscription, endpoint: `${mockUrl}/201-unknown` });

  const log = [];
  await new Pusher(store, { report: ({ message }) => log.push(message) }).push(ann, { en: {} });
  expect(received.map(({ path }) => path.slice(1)).sort()).toEqual(statuses);
  expect(await paths(ann)).toEqual(['/201', '/307', '/503']);
  expect(log.sort()).toEqual([expect.stringContaining('307'), expect.stringContaining('503')]);
});

test('a guest’s subscriptions are limited, and a browser belongs to one guest', async () => {
  const { store, newGuest, paths } = await pushing();
  const [ann, ben] = [await newGuest(), await newGuest()];
  for (let count = 0; count < MAX_SUBSCRIPTIONS + 3; count++) {
    await store.subscribe(ann, browser(count).subscription);
  }
  await store.subscribe(ann, browser('shared').subscription);
  expect(await paths(ann)).toHaveLength(MAX_SUBSCRIPTIONS);

  await store.subscribe(ben, browser('shared').subscription);
  await store.unsubscribe(ann, browser('shared').subscription.endpoint);
  expect(await paths(ann)).not.toContain('/shared');
  expect(await paths(ben)).toEqual(['/shared']);
});

test('the server’s keys are made once, even when asked for twice at once', async () => {
  const { db, store } = await pushing();
  const [first, second] = await Promise.all([store.keys(), store.keys()]);
  expect([second, await new PushStore(db).keys()]).toEqual([first, first]);
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/x', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=x', true],
  ['http://fcm.googleapis.com/x', false],
  ['https://fcm.googleapis.com:8443/x', false],
  ['https://fcm.googleapis.com.example.invalid/x', false],
  ['https://fcm.googleapis.com@example.invalid/x', false],
  ['https://name@fcm.googleapis.com/x', false],
  ['https://notpush.apple.com/x', false],
  ['not an address', false],
])('%s is a push endpoint: %s', (endpoint, isOne) => {
  expect(isPushEndpoint(endpoint)).toBe(isOne);
});

test('a bad subscription is refused, with the reason', async () => {
  await mockService();
  const ann = await guest((await riggedServer()).url);
  const { subscription } = browser('201');
  const reason = async (change) =>
    (await ann.send('PUT', '/api/me/push', { ...subscription, ...change })).body.error.message;
  const keys = (change) => ({ keys: { ...subscription.keys, ...change } });

  expect(await reason({ endpoint: mockUrl })).toContain('must be an HTTPS address at one of');
  expect(await reason(keys({ p256dh: 'B'.repeat(87) }))).toContain('must be a P-256 public key');
  expect(await reason(keys({ auth: 'short' }))).toContain('must be 16 bytes');
  expect(await reason({ language: 'fr' })).toContain('language');
});
