import { readdirSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Rates } from '../../dist/server/guards/rates.js';
import { DEFAULT_LIMITS } from '../../dist/server/limits.js';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { as, connect } from '../support/sockets.ts';
import { refusal, watchedServer } from '../support/watched-server.ts';

const TABLE = { game: 'cant-stop', players: 2 };

test('twelve phones behind one router load everything, play, and all reconnect', async () => {
  const { url, metrics } = await watchedServer();
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  onTestFinished(() => agent.destroy());
  const statusOf = (file) =>
    new Promise((resolve, reject) => {
      const done = (answer) => resolve(answer.resume().statusCode);
      request(`${url}/${file}`, { method: 'HEAD', agent }, done).on('error', reject).end();
    });
  // More than a page and its service worker fetch between them.
  const files = readdirSync('dist/web', { recursive: true }).filter((file) =>
    /\.(html|js|css|svg|woff2|webmanifest)$/.test(file),
  );
  const names = ['Ann', 'Bob', 'Cleo', 'Dan'];
  const tables = await Promise.all([1, 2, 3].map(() => startedTable(url, names)));
  const phones = tables.flatMap(({ id, players }) => players.map((player) => ({ id, player })));

  const statuses = await Promise.all(phones.flatMap(() => files.map(statusOf)));
  expect(new Set(statuses)).toEqual(new Set([200]));
  // The first sockets stay, as they do for a while when the Wi-Fi drops.
  for (let round = 0; round < 2; round++) {
    const opening = phones.flatMap(({ id, player }) => [
      connect(url, id, as(player)).next('table'),
      connect(`${url}/talk`, id, as(player)).next('conversation'),
      connect(`${url}/me`, id, as(player)).next('changed'),
      player.get('/api/me/tables'),
    ]);
    await Promise.all([...opening, ...tables.map(({ move }) => move())]);
  }
  const measured = await metrics();
  expect(measured.parlour_sockets).toBe(72);
  expect(Object.keys(measured).filter((name) => name.includes('refusals'))).toEqual([]);
});

test.each([
  ['files-a-minute', 'GET /', 'GET /no-such-file'],
  ['reads-a-minute', 'GET /api/games'],
  ['reads-a-minute', 'GET /healthz'],
  ['moves-a-minute', 'POST /api/tables/any/moves'],
  ['moves-a-minute', 'GET /api/tables/any'],
  ['writes-a-minute', 'POST /api/tables/any/join'],
  ['tables-a-minute', 'POST /api/tables', 'POST /api/tables/any/rematch'],
  ['tables-a-minute', 'POST /api/tables/from-position', 'POST /api/tables/any/next'],
  ['positions-a-minute', 'POST /api/tables/from-position'],
])('%s holds for %s, and tells nobody what is left', async (limit, first, second = first) => {
  const { url } = await riggedServer({ limits: { [limit]: 1 } });
  const send = (route) => fetch(url + route.split(' ')[1], { method: route.split(' ')[0] });
  const [allowed, refused] = [await send(first), await send(second)];
  expect([allowed.status === 429, refused.status]).toEqual([false, 429]);
  expect((await refused.json()).error.message).toContain(limit);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect([...allowed.headers.keys()].join()).not.toMatch(/limit/);
});

test('a rate is whole again after a minute', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const rates = new Rates({ 'reads-a-minute': 1 });
  const spend = () => rates.spend('reads-a-minute', 'Ann');
  spend();
  vi.advanceTimersByTime(59_000);
  expect(spend).toThrow('in 1 s');
  vi.advanceTimersByTime(1000);
  expect(spend).not.toThrow();
});

test('one guest’s secret requests use up nothing that a rival could measure', async () => {
  const { url } = await riggedServer({ limits: { 'writes-a-minute': 2 } });
  const { path, players } = await startedTable(url, ['Ann', 'Bob']);
  for (const [method, route, bodyOf] of [
    ['POST', 'hint', (seat) => ({ seat, prompt: 1 })],
    ['PUT', 'standing', () => ({})],
  ]) {
    const statuses = [];
    for (const seat of [1, 1, 1, 2]) {
      statuses.push(
        (await players[seat - 1].send(method, `${path}/${route}`, bodyOf(seat))).status,
      );
    }
    expect(statuses).toEqual([409, 409, 429, 409]);
  }
});

test('deep JSON is refused, and brackets in a text are not counted', async () => {
  const visitor = client((await riggedServer()).url);
  const send = (body) => visitor.send('POST', '/api/guests', body);
  expect(await send(`${'['.repeat(25)}${']'.repeat(25)}`)).toMatchObject(refusal(400, 'too-deep'));
  expect(await send('{"a\\\\":'.repeat(25))).toMatchObject(refusal(400, 'too-deep'));
  expect((await send({ name: `"${'['.repeat(30)}` })).status).toBe(200);
});

test('a guest’s unfinished tables are limited, but not those left or long forgotten', async () => {
  const { url, db } = await riggedServer({ limits: { 'tables-a-guest': 2 } });
  const ann = await guest(url);
  const open = (who = ann) => who.send('POST', '/api/tables', TABLE);
  const [{ body }] = [await open(), await open()];
  const refused = await open();
  expect(refused).toMatchObject(refusal(429, 'too-many-tables'));
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(80_000);
  expect((await open(await guest(url, 'Bob'))).status).toBe(200);

  await ann.post(`/api/tables/${body.id}/leave`);
  expect([(await open()).status, (await open()).status]).toEqual([200, 429]);
  const changed_at = Date.now() - 25 * 60 * 60_000;
  await db.write((sql) => sql.updateTable('tables').set({ changed_at }).execute());
  expect((await open()).status).toBe(200);
});

test('a game that is turned off opens no table, but its games finish', async () => {
  const before = await riggedServer();
  const { path, players } = await startedTable(before.url, ['Ann', 'Bob']);
  const db = { ...before.db, close: async () => {} };
  const { url } = await riggedServer({ db, disabledGames: ['cant-stop'] });
  const ann = client(url, players[0].token);

  const games = await ann.get('/api/games');
  expect(games.map(({ id }) => id)).toEqual(['gangsters-dilemma', 'team-race']);
  await ann.post(`${path}/moves`, { seat: 1, prompt: 1, move: 'roll' });
  await ann.post(`${path}/resign`);
  expect((await ann.get(`${path}/record`)).moves[0]).toBe('1: roll');
  for (const [route, body] of [
    ['/api/tables', { ...TABLE, game: 'Cant-Stop' }],
    ['/api/tables/from-position', { ...TABLE, moves: [] }],
    [`${path}/rematch`, {}],
    [`${path}/next`, {}],
  ]) {
    expect(await ann.send('POST', route, body)).toMatchObject(refusal(409, 'game-disabled'));
  }
  expect(await ann.post(`${path}/next`, { game: 'team-race' })).toHaveProperty('id');
});

test('the docs give every limit with its default', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(/^\| `([a-z-]+)` +\| ([\d,]+) /gm);
  const stated = [...rows].map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]);
  expect(Object.fromEntries(stated)).toEqual(DEFAULT_LIMITS);
});
