import { expect, test } from 'vitest';
import { Origins } from '../../dist/server/guards/origins.js';
import { Proxies } from '../../dist/server/guards/proxies.js';
import { client, guest } from '../support/client.ts';
import { bareSocket } from '../support/sockets.ts';
import { refusal, watchedServer } from '../support/watched-server.ts';

const from = (remoteAddress, headers) => ({ socket: { remoteAddress }, headers });

test.each([
  [undefined, '10.0.0.1', '192.0.2.1', '10.0.0.1'],
  [1, '10.0.0.1', '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  [2, '10.0.0.1', '192.0.2.9,192.0.2.1, 10.0.0.2', '192.0.2.1'],
  [2, '10.0.0.1', undefined, '10.0.0.1'],
  [1, '10.0.0.1', 'unknown', '10.0.0.1'],
  [1, '10.0.0.1', '192.0.2.1:5000', '192.0.2.1'],
  [1, '10.0.0.1', '[2001:db8:0:1ff::7]:5000', '2001:db8:0:100::'],
  [['10.0.0.0/8'], '::ffff:10.0.0.1', '192.0.2.9, 192.0.2.1, 10.1.1.1', '192.0.2.1'],
  [['10.0.0.0/8', '::1'], '::1', '192.0.2.1', '192.0.2.1'],
  [['10.0.0.0/8'], '::ffff:192.0.2.7', '10.0.0.1', '192.0.2.7'],
  [['10.0.0.0/8'], undefined, '10.0.0.1', ''],
  [undefined, 'fe80::1%eth0', undefined, 'fe80::'],
])('trusting %j, a request from %s for %s counts for %j', (trusted, peer, forwarded, address) => {
  expect(new Proxies(trusted).addressOf(from(peer, { 'x-forwarded-for': forwarded }))).toBe(
    address,
  );
});

const SITE = 'https://games.example.org';
const TOLD = { 'x-forwarded-host': 'games.example.org', 'x-forwarded-proto': 'https' };

test.each([
  [0, undefined, { ...TOLD, origin: SITE }, false],
  [1, undefined, { ...TOLD, origin: SITE }, true],
  [1, undefined, { ...TOLD, origin: 'http://games.example.org' }, false],
  [0, SITE, { origin: SITE }, true],
  [0, SITE, { origin: 'null' }, false],
])('with %i proxies at %s, %j is our own page: %s', (hops, publicUrl, headers, isOwn) => {
  const check = () => new Origins(new Proxies(hops), publicUrl).check(from('::1', headers));
  if (isOwn) expect(check).not.toThrow();
  else expect(check).toThrow('another site');
});

test.each([
  [0, undefined, TOLD, false],
  [1, undefined, TOLD, true],
  [0, undefined, { origin: SITE }, true],
  [0, SITE, { host: 'games.example.org' }, true],
  [0, SITE, { host: 'inner:8080', 'sec-fetch-site': 'same-origin' }, true],
  [0, SITE, { host: '192.168.1.2:8080' }, false],
])('with %i proxies at %s, the cookie for %j is secure: %s', (hops, site, headers, isSecure) => {
  expect(new Origins(new Proxies(hops), site).isSecure(from('::1', headers))).toBe(isSecure);
});

test.each([
  [1, [200, 101]],
  [undefined, [429, 429]],
])('trusting %s proxies, a second visitor’s request and socket get %j', async (hops, statuses) => {
  const limits = { 'reads-a-minute': 1, 'sockets-an-address': 1 };
  const { url, log } = await watchedServer({ trustProxy: hops, limits });
  const visit = async (address) => {
    const headers = { 'x-forwarded-for': address };
    const { status } = await client(url).send('GET', '/api/games', undefined, headers);
    return [status, (await bareSocket(url, headers)).status];
  };
  expect(await visit('2001:db8::1')).toEqual([200, 101]);
  expect(await visit('192.0.2.1')).toEqual(statuses);
  expect(await visit('2001:db8::2')).toEqual([429, 429]);
  expect(log.map(({ msg }) => msg)).toEqual(hops ? [] : [expect.stringContaining('--trust-proxy')]);
});

test('another site can neither use the cookie nor replace it', async () => {
  const { url } = await watchedServer();
  const { token } = await guest(url);
  const origin = 'http://other.test';
  for (const [path, body, headers] of [
    ['/api/guests', { name: 'Eve' }, { origin }],
    ['/api/link/claim', { key: 'any' }, { origin }],
    ['/%61pi/room-codes/find', { code: 'any' }, { origin, cookie: `parlour=${token}` }],
  ]) {
    const answer = await client(url).send('POST', path, body, headers);
    expect(answer).toMatchObject(refusal(403, 'wrong-origin'));
  }
  expect((await client(url, token).send('GET', '/api/me', undefined, { origin })).status).toBe(200);
});

test('the content security policy allows only our own files, and plain HTTP', async () => {
  const { headers } = await fetch((await watchedServer()).url);
  const policy = headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'none'(;[a-z-]+ '(self|none)')+$/);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(headers.has('strict-transport-security')).toBe(false);
});
