import { once } from 'node:events';
import { Agent, get, request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../../dist/engine/input-error.js';
import { Metrics } from '../../dist/server/monitor/metrics.js';
import { startMonitor } from '../../dist/server/monitor/monitor.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { WorkError } from '../../dist/server/work-queue.js';
import { client, startedTable } from '../support/client.ts';
import { as, connect } from '../support/sockets.ts';
import { PATIENTLY, refusal, watchedServer } from '../support/watched-server.ts';

const ROLL = { seat: 1, prompt: 1, move: 'roll' };

const statusOf = (url, options) =>
  new Promise((resolve, reject) => {
    get(url, options, (answer) => resolve(answer.resume().statusCode)).on('error', reject);
  });

function monitor() {
  const log = [];
  return { log, report: startMonitor({ logTo: { write: (line) => log.push(line) } }).report };
}

test('at info the log has the start, each request’s route and the stop, and no secret', async () => {
  const { url, log, close } = await watchedServer({ logLevel: 'info' });
  const { id, path, players, move } = await startedTable(url, ['Ann']);
  await move('roll');
  const headers = { cookie: `parlour=${players[0].token}` };
  for (const page of [`/t/${id}`, `${path}/nothing?${id}`, `/%zz${id}`]) {
    await statusOf(url + page, { headers });
  }
  await close();

  const moved = { msg: 'request', method: 'POST', route: '/api/tables/:id/moves', status: 200 };
  expect(log).toContainEqual(expect.objectContaining({ ...moved, address: '127.0.0.1' }));
  expect([log[0].msg, log.at(-1).msg]).toEqual(['started', 'stopped']);
  for (const secret of [id, players[0].token, 'roll', 'Ann']) {
    expect(JSON.stringify(log)).not.toContain(secret);
  }
});

test.each([
  Object.assign(new Error('invalid input syntax: "hush"'), { detail: 'Key (id)=(hush)' }),
  new Error('No route to postgres://parlour:hush@db/parlour'),
  new Error('No row for abcdefghijkmnpqrsthush'),
  new InputError('illegal-move', 'Legal moves:\n    at hush'),
  new WorkError('A thread failed.', { cause: new Error('Legal moves: hush') }),
])('the log leaves the secret out of %s', (error) => {
  const { log, report } = monitor();
  report(error);
  expect(JSON.parse(log[0]).error.at[0]).toContain('monitoring.test.ts');
  expect(log[0]).not.toContain('hush');
});

test('errors that repeat, or that all differ, cannot flood the log', () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { log, report } = monitor();
  for (let count = 0; count < 10; count++) report(new Error('Again.'));
  for (let count = 0; count < 60; count++) report(new Error(`Number ${count}.`));
  expect(log).toHaveLength(50);
  vi.advanceTimersByTime(60_000);
  report(new Error('Again.'));
  expect(log.slice(50).map((line) => JSON.parse(line).repeats)).toEqual([9, 11, undefined]);
});

test('metrics count moves, commits, tables, sockets and the process', async () => {
  const { url, metrics } = await watchedServer();
  const { id, move } = await startedTable(url, ['Ann']);
  await connect(url, id).next('table');
  await move();
  const before = await metrics();
  await move();
  expect(await metrics()).toMatchObject({
    'parlour_moves_total{game="cant-stop"}': 2,
    'parlour_queue_length{queue="experts"}': 0,
    parlour_commit_seconds_count: 3,
    parlour_tables: 1,
    parlour_sockets: 1,
    process_start_time_seconds: before.process_start_time_seconds,
  });
  expect(before.process_resident_memory_bytes).toBeGreaterThan(0);
});

test('a hint changes no metric', () => {
  const metrics = new Metrics();
  metrics.onStored('cant-stop', { type: 'hint' }, 1);
  expect(JSON.stringify(metrics)).toBe(JSON.stringify(new Metrics()));
});

test.each([
  [{}, { 'x-forwarded-for': '192.0.2.1' }, 403],
  [{}, { host: 'games.example.org' }, 403],
  [{ publicUrl: 'https://games.example.org' }, {}, 403],
  [{ metricsToken: 'key' }, {}, 403],
  [{ metricsToken: 'key' }, { authorization: 'Bearer other' }, 403],
  [{ metricsToken: 'key', trustProxy: 1 }, { authorization: 'Bearer key' }, 200],
])('with %j, a request for metrics with %j gets %i', async (settings, headers, status) => {
  const { url } = await watchedServer(settings);
  expect(await statusOf(`${url}/metrics`, { headers })).toBe(status);
});

test('a database that hangs fails the health check, and is asked only once', async () => {
  const { url, db } = await watchedServer();
  const hanging = {};
  const holding = db.write(() => new Promise((resolve) => (hanging.end = resolve)));
  await expect.poll(() => hanging.end).toBeDefined();
  const asking = vi.spyOn(db.read, 'selectFrom');
  const check = () => client(url).send('GET', '/healthz');
  const answers = [...(await Promise.all([check(), check()])), await check()];
  hanging.end();
  await holding;
  expect(answers).toMatchObject(Array(3).fill(refusal(503, 'database-unavailable')));
  expect(asking.mock.calls.filter(([table]) => table === 'uptime')).toHaveLength(1);
});

test('a drain answers what is in flight, takes nothing new, and sends sockets elsewhere', async () => {
  const sqlite = await openSqlite(':memory:');
  const held = [];
  const append = (row) => new Promise((go) => held.push(go)).then(() => sqlite.append(row));
  const limits = { 'drain-seconds': 60 };
  const { url, close, log } = await watchedServer({ db: { ...sqlite, append }, limits });
  const [one, other] = await Promise.all([1, 2].map(() => startedTable(url, ['Ann'])));
  const agent = new Agent({ keepAlive: true });
  expect(await statusOf(`${url}/healthz`, { agent })).toBe(200);

  const socket = connect(url, one.id, as(one.players[0]));
  const moves = [socket.move(ROLL), other.players[0].post(`${other.path}/moves`, ROLL)];
  const disconnected = socket.next('disconnect');
  await expect.poll(() => held.length, PATIENTLY).toBe(2);
  const closing = close();
  expect(await statusOf(`${url}/healthz`, { agent })).toBe(503);
  await expect(statusOf(`${url}/healthz`, { agent: false })).rejects.toThrow('ECONNREFUSED');

  for (const go of held) go();
  expect(await Promise.all(moves)).toEqual([{ version: 3 }, { version: 3 }]);
  expect((await disconnected)[0]).toBe('transport close');
  await closing;
  expect(log).toEqual([]);
});

test('a request that never ends holds a drain up only for its bound', async () => {
  const { url, close } = await watchedServer({ limits: { 'drain-seconds': 0.05 } });
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const stalled = request(`${url}/api/guests`, { method: 'POST', headers });
  await once(stalled, 'continue');
  const [[{ code }]] = await Promise.all([once(stalled, 'error'), close()]);
  expect(code).toBe('ECONNRESET');
});
