import { expect, onTestFinished, test, vi } from 'vitest';
import { Guests, LINK_SECONDS, MAX_LINKED_TOKENS } from '../../src/server/store/guests.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const claim = (url, key) => client(url).send('POST', '/api/link/claim', { key });
const spent = { status: 404, body: { error: { code: 'no-such-link' } } };

test('a guest’s list has their own tables, finished ones apart', async () => {
  const { url } = await riggedServer();
  const { id, path, players } = await startedTable(url, ['Ann', 'Ben'], { clock: { days: 1 } });
  const [ann, ben] = players;
  const list = async (who, query = '') => (await who.get(`/api/me/tables${query}`)).tables;

  expect(await list(ann)).toMatchObject([
    { id, isWaitingForYou: true, msLeft: expect.any(Number) },
  ]);
  expect(await list(ben)).toMatchObject([{ id, isWaitingForYou: false }]);
  expect(await list(await guest(url))).toEqual([]);
  expect(await list(client(url))).toEqual([]);

  await ben.post(`${path}/resign`);
  expect(await list(ann)).toEqual([]);
  expect(await list(ann, '?over=true')).toMatchObject([
    { id, ending: 'resigned', players: [{ you: true, won: true }, { won: false }] },
  ]);
  expect((await ann.send('GET', '/api/me/tables?over=maybe')).status).toBe(400);
});

test('of those who race for a link, one becomes its guest, whose first token still works', async () => {
  const { url } = await riggedServer();
  const { path, players } = await startedTable(url, ['Ann', 'Ben']);
  const [ann, ben] = players;
  const { key } = await ann.post('/api/me/link');
  expect(await ben.post('/api/link/preview', { key })).toEqual({ name: 'Ann', you: false });
  expect(await ann.post('/api/link/preview', { key })).toEqual({ name: 'Ann', you: true });

  const answers = await Promise.all([1, 2, 3, 4].map(() => claim(url, key)));
  const [winner, ...losers] = answers.sort((a, b) => a.status - b.status);
  expect(losers).toMatchObject([spent, spent, spent]);
  for (const device of [ann, client(url, winner.body.token)]) {
    expect((await device.get(path)).prompts).toMatchObject([{ seat: 1 }]);
  }
});

test('a new link replaces the last, a key is no token, and a visitor gets none', async () => {
  const { url } = await riggedServer();
  const ann = await guest(url);
  const [first, second] = [await ann.post('/api/me/link'), await ann.post('/api/me/link')];
  expect(await claim(url, first.key)).toMatchObject(spent);
  expect((await client(url, second.key).send('GET', '/api/me')).status).toBe(401);
  expect((await claim(url, second.key)).body.name).toBe('Ann');
  expect((await client(url).send('POST', '/api/me/link', {})).status).toBe(401);
});

test.each(['preview', 'claim'])('tries to %s a link are limited', async (route) => {
  const visitor = client((await riggedServer({ limits: { 'link-tries-a-minute': 3 } })).url);
  const attempt = () => visitor.send('POST', `/api/link/${route}`, { key: 'mistyped' });
  for (let count = 0; count < 3; count++) {
    expect(await attempt()).toMatchObject(spent);
  }
  expect(await attempt()).toMatchObject({ status: 429, body: { error: { code: 'too-fast' } } });
});

async function storedGuest() {
  const db = await openSqlite(':memory:');
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => (vi.useRealTimers(), db.close()));
  const guests = new Guests(db);
  const token = await guests.create('Ann');
  return { db, guests, token, ann: await guests.find(token) };
}

test('a link runs out, and the database never holds its key', async () => {
  const { db, guests, ann } = await storedGuest();
  const key = await guests.offerLink(ann);
  const rows = await db.read.selectFrom('device_links').selectAll().execute();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(key);

  vi.advanceTimersByTime(LINK_SECONDS * 1000 - 1);
  expect(await guests.findByLink(key)).toEqual(ann);
  vi.advanceTimersByTime(1);
  expect(await guests.findByLink(key)).toBeUndefined();
  expect(await guests.spendLink(key)).toBeUndefined();
});

test('one linked device too many signs out the oldest, and never the first', async () => {
  const { guests, token, ann } = await storedGuest();
  const linked = [];
  while (linked.length <= MAX_LINKED_TOKENS) {
    linked.push(await guests.spendLink(await guests.offerLink(ann)));
    vi.advanceTimersByTime(1);
  }
  const found = await Promise.all([token, ...linked].map((each) => guests.find(each)));
  expect(found).toEqual([ann, undefined, ...Array(MAX_LINKED_TOKENS).fill(ann)]);
});
