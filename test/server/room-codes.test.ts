import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/server.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import {
  Guesses,
  GUESS_WINDOW_MS,
  MISSES_AN_ADDRESS,
  MISSES_IN_ALL,
} from '../../src/server/room-codes/guesses.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { scratchFolder } from '../support/scratch.ts';

const HOUR_MS = 60 * 60_000;

async function serve(file = ':memory:') {
  const db = await openSqlite(file);
  const server = await startServer(db, { host: '127.0.0.1', port: 0 });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address.port}`;
  const anyone = client(url);
  return {
    db,
    url,
    close,
    anyone,
    codeOf: async (id) => (await anyone.post(`/api/tables/${id}/code`)).code,
    find: (code) => anyone.send('POST', '/api/room-codes/find', { code }),
    expireIn: (ms) =>
      db.read
        .updateTable('room_codes')
        .set({ expires_at: Date.now() + ms })
        .execute(),
  };
}

const open = async (host) => (await host.post('/api/tables', { game: 'cant-stop', players: 2 })).id;
const anotherThan = (code) => (code === 'BBBBB' ? 'CCCCC' : 'BBBBB');
const fullWidth = (text) =>
  text.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));

test('anyone with the link gets the one code, and it finds the table however it is typed', async () => {
  const { url, codeOf, find } = await serve();
  const id = await open(await guest(url));
  const codes = await Promise.all(Array.from({ length: 12 }, () => codeOf(id)));
  const [code] = codes;
  expect(code).toMatch(/^[BCDFGHJ-NP-TVWXZ]{5}$/);
  expect(new Set(codes).size).toBe(1);

  const lower = code.toLowerCase();
  const ways = [code, lower, ` ${[...code].join(' ')}\n`, [...lower].join('-'), fullWidth(lower)];
  for (const typed of [...ways, [...code].join('\u3000'), [...code].join('\u2212')]) {
    expect((await find(typed)).body).toEqual({ id });
  }
});

test('a table that does not exist has no code', async () => {
  const { anyone } = await serve();
  const { status, body } = await anyone.send('POST', '/api/tables/nowhere/code', {});
  expect([status, body.error.code]).toEqual([404, 'no-such-table']);
});

test('a code survives a restart', async () => {
  const file = join(scratchFolder(), 'parlour.db');
  const before = await serve(file);
  const id = await open(await guest(before.url));
  const code = await before.codeOf(id);
  await before.close();

  const after = await serve(file);
  expect((await after.find(code)).body).toEqual({ id });
  expect(await after.codeOf(id)).toBe(code);
});

test('a code stays with its group through a rematch and a switch of games', async () => {
  const { url, codeOf, find } = await serve();
  const { id, path, players } = await startedTable(url, ['Ann', 'Bo']);
  const [ann] = players;
  const code = await codeOf(id);
  const elsewhere = await open(ann);
  expect(await codeOf(elsewhere)).not.toBe(code);

  await players[1].post(`${path}/resign`);
  const second = (await ann.post(`${path}/next`)).id;
  expect((await find(code)).body).toEqual({ id: second });
  const third = (await ann.post(`/api/tables/${second}/next`, { game: 'team-race' })).id;
  expect(await codeOf(third)).toBe(code);
  const fourth = (await ann.post(`/api/tables/${third}/next`, { game: 'cant-stop' })).id;

  expect(new Set([id, second, third, fourth]).size).toBe(4);
  for (const table of [fourth, id, second]) expect(await codeOf(table)).toBe(code);
  expect((await find(code)).body).toEqual({ id: fourth });
});

test('asking for a code renews it, and using it does not', async () => {
  const { db, url, anyone, codeOf, find, expireIn } = await serve();
  const id = await open(await guest(url));
  const code = await codeOf(id);
  const hoursLeft = async () => {
    const [{ expires_at }] = await db.read.selectFrom('room_codes').selectAll().execute();
    return Math.round((expires_at - Date.now()) / HOUR_MS);
  };
  await expireIn(HOUR_MS);
  await find(code);
  expect(await hoursLeft()).toBe(1);
  expect(await anyone.post(`/api/tables/${id}/code`)).toEqual({ code, msLeft: 6 * HOUR_MS });
  expect(await hoursLeft()).toBe(6);
});

test('an expired code finds nothing and is cleared, and its table can have a new one', async () => {
  const { db, url, codeOf, find, expireIn } = await serve();
  const host = await guest(url);
  const [id, forgotten] = [await open(host), await open(host)];
  const code = await codeOf(id);
  await codeOf(forgotten);
  await expireIn(-1);

  const { status, body } = await find(code);
  expect([status, body.error.code]).toEqual([404, 'no-such-code']);
  expect((await find(await codeOf(id))).body).toEqual({ id });
  expect(await db.read.selectFrom('room_codes').select('table_id').execute()).toEqual([
    { table_id: id },
  ]);
});

test('what cannot be a code is told so, and neither it nor a right code costs a guess', async () => {
  const { url, codeOf, find } = await serve();
  const code = await codeOf(await open(await guest(url)));
  for (const typed of ['', 'BCDF', 'BCDFGH', 'HELLO', 'B0DF1', '房間代碼呢']) {
    const { status, body } = await find(typed);
    expect([status, body.error.code]).toEqual([400, 'bad-code']);
    expect(body.error.message).toContain('5 of the letters');
  }
  // Twelve phones behind one router, each with two slips of the thumb and then the right code.
  const phones = Array.from({ length: 12 }, async () => {
    const statuses = [];
    for (const typed of [anotherThan(code), 'OOPS', anotherThan(code), code]) {
      statuses.push((await find(typed)).status);
    }
    return statuses;
  });
  expect(await Promise.all(phones)).toEqual(Array(12).fill([404, 400, 404, 200]));
});

test('guesses sent at once are limited, and then the right code is refused too', async () => {
  const { url, anyone, codeOf, find } = await serve();
  const id = await open(await guest(url));
  const code = await codeOf(id);
  const wrong = await Promise.all(Array.from({ length: 50 }, () => find(anotherThan(code))));
  expect(wrong.filter(({ status }) => status === 404)).toHaveLength(MISSES_AN_ADDRESS);

  const { status, headers, body } = await find(code);
  expect([status, body.error.code]).toEqual([429, 'too-many-guesses']);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect(Number(headers.get('retry-after'))).toBeLessThanOrEqual(GUESS_WINDOW_MS / 1000);
  expect((await anyone.get(`/api/tables/${id}`)).id).toBe(id);
});

describe('the count of wrong guesses', () => {
  function after(count, addressOf) {
    const guesses = new Guesses();
    for (let index = 0; index < count; index++) guesses.miss(addressOf(index), index * 1000);
    return (address, now = count * 1000) => {
      try {
        guesses.admit(address, now);
        return 0;
      } catch (error) {
        return error.retryAfter;
      }
    };
  }

  test('holds one address until its oldest miss is ten minutes old', () => {
    const wait = after(MISSES_AN_ADDRESS, () => '192.0.2.1');
    expect(wait('192.0.2.1')).toBe(570);
    expect(wait('::ffff:192.0.2.1')).toBe(570);
    expect(wait('192.0.2.2')).toBe(0);
    expect(wait('192.0.2.1', GUESS_WINDOW_MS - 1)).toBe(1);
    expect(wait('192.0.2.1', GUESS_WINDOW_MS)).toBe(0);
  });

  test('takes an IPv6 network as one address', () => {
    const wait = after(MISSES_AN_ADDRESS, (index) => `2001:db8:0:${index}::${index}`);
    expect(wait('2001:db8:0:ff::1')).toBe(570);
    expect(wait('2001:db8:0:100::1')).toBe(0);
  });

  test('has a ceiling over all addresses', () => {
    expect(after(MISSES_IN_ALL - 1, (index) => `192.0.2.${index}`)('198.51.100.1')).toBe(0);
    expect(after(MISSES_IN_ALL, (index) => `192.0.2.${index}`)('198.51.100.1')).toBe(480);
  });
});
