import { expect, test } from 'vitest';
import { networkUrl } from '../../src/server/addresses.ts';
import { inviteOrigin } from '../../src/web/lobby/invite-origin.ts';

const v4 = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
const OFFLINE = { lo: v4('127.0.0.1', true), eth0: v4('169.254.7.7') };
const LAPTOP = {
  ...OFFLINE,
  docker0: v4('172.17.0.1'),
  vboxnet0: v4('192.168.56.1'),
  wlan0: v4('10.0.0.8'),
};

test.each([
  ['0.0.0.0', LAPTOP, 'http://10.0.0.8:80'],
  ['::', LAPTOP, 'http://10.0.0.8:80'],
  ['192.168.1.5', LAPTOP, 'http://192.168.1.5:80'],
  ['fd00::5', LAPTOP, 'http://[fd00::5]:80'],
  ['127.0.0.1', LAPTOP, null],
  ['0.0.0.0', OFFLINE, null],
])('bound to %s, a phone finds the server at the right address', (bound, interfaces, url) => {
  expect(networkUrl(bound, 80, interfaces)).toBe(url);
});

test.each([
  ['http://localhost:8080', null, 'http://10.0.0.8:8080'],
  ['http://127.0.0.1:8080', null, 'http://10.0.0.8:8080'],
  ['http://[::1]:8080', null, 'http://10.0.0.8:8080'],
  ['http://0.0.0.0:8080', null, 'http://10.0.0.8:8080'],
  ['http://games.localhost', null, 'http://10.0.0.8:8080'],
  ['http://attic.local:8080', null, 'http://attic.local:8080'],
  ['http://attic.local:8080', 'https://games.example.org', 'https://games.example.org'],
])('on %s with the public address %s, the invite says %s', (page, publicUrl, origin) => {
  const addresses = { public: publicUrl, network: 'http://10.0.0.8:8080' };
  expect(inviteOrigin(addresses, new URL(page))).toBe(origin);
});
