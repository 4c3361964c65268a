import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { readLimits, readProxies } from '../../src/cli/serve/flags.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import {
  dataFolderWith,
  expectRefusal,
  launch,
  parlour,
  readyAt,
  serverProcess,
} from '../support/cli.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { scratchFolder } from '../support/scratch.ts';

const serveIn = (data, ...args) =>
  parlour(['serve', '--host', '127.0.0.1', '--port', '0', '--data', data, ...args]);

const serveHere = async (data) => riggedServer({ db: await openSqlite(join(data, 'parlour.db')) });

test('after kill -9 every acknowledged move is there, and the bots carry on', async () => {
  let server = await serverProcess();
  const bots = ['rule-of-28', 'glenn-aloi'];
  const table = await startedTable(server.url, ['Ann'], { bots });
  const ann = table.players.find(Boolean);
  const acknowledged = [];

  for (let kills = 0; !(await ann.get(table.path)).over;) {
    const made = await table.move();
    if (made) acknowledged.push(made);
    // At the end of a turn, so that the bots are in the middle of theirs.
    if (made && kills < 3 && (await ann.get(table.path)).view.seat !== made.request.seat) {
      server = await server.restart();
      kills++;
    }
  }
  server = await server.restart();

  const { moves } = await client(server.url).get(`${table.path}/record`);
  const own = moves.filter((entry) => entry.startsWith(`${acknowledged[0].request.seat}:`));
  expect(own).toEqual(acknowledged.map(({ request }) => `${request.seat}: ${request.move}`));
  const [{ request, version }] = acknowledged;
  expect(await ann.post(`${table.path}/moves`, request)).toEqual({ version });
});

test('a clock survives a restart, and the time between is charged to nobody', async () => {
  const server = await serverProcess();
  const { path } = await startedTable(server.url, ['Ann', 'Bob'], { clock: { seconds: 3600 } });
  const before = await client(server.url).get(path);
  await server.stop('SIGTERM');

  // As if all that is stored had happened a year ago.
  const year = 365 * 24 * 60 * 60 * 1000;
  const database = new Database(join(server.data, 'parlour.db'));
  database.exec(`
    update uptime set ms = ms - ${year};
    update tables set due_at = due_at - ${year};
    update entries set entry = json_set(entry, '$.at', (entry ->> 'at') - ${year}) where entry ->> 'at';
  `);
  database.close();

  const after = await client((await serveHere(server.data)).url).get(path);
  expect(after.version).toBe(before.version);
  expect(after.msLeft[1]).toBeLessThan(before.msLeft[1]);
  expect(after.msLeft[1]).toBeGreaterThan(before.msLeft[1] / 2);
});

test('a clock runs out after kill -9, with nobody asking about its table', async () => {
  const server = await serverProcess();
  const { id } = await startedTable(server.url, ['Ann', 'Bob'], { clock: { seconds: 3 } });
  await server.restart();
  const database = new Database(join(server.data, 'parlour.db'));
  const entries = database.prepare('select entry from entries where table_id = ?');
  await expect
    .poll(() => JSON.stringify(entries.all(id)), { timeout: 50_000 })
    .toMatch(/away.*clock/);
  database.close();
});

test('SIGTERM leaves everything in one file, which holds no token', async () => {
  const server = await serverProcess();
  const { id, players } = await startedTable(server.url, ['Ann']);
  expect(await server.stop('SIGTERM')).toMatchObject({ status: 0, stderr: '' });

  const stored = readFileSync(join(server.data, 'parlour.db'), 'latin1');
  expect(id).toMatch(/^[a-z2-9]{22}$/);
  expect(stored).toContain(id);
  expect(stored).not.toContain(players[0].token);
});

test('a second signal cuts a drain short', async () => {
  const server = await serverProcess({ args: ['--limit', 'drain-seconds=600'] });
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const stalled = request(`${server.url}/api/guests`, { method: 'POST', headers });
  await once(
    stalled.on('error', () => {}),
    'continue',
  );
  const signals = setInterval(() => server.child.kill('SIGTERM'), 100);
  const ended = await server.ended.finally(() => clearInterval(signals));
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining('second signal') });
});

test('a database that was locked for a while loses nothing, and works again', async () => {
  const server = await serverProcess();
  const { path, players, move } = await startedTable(server.url, ['Ann']);
  const other = new Database(join(server.data, 'parlour.db'));
  other.exec('begin immediate');
  await expect(move('roll')).rejects.toThrow('database-unavailable');
  await expect(guest(server.url)).rejects.toThrow('database-unavailable');
  other.exec('rollback');
  other.close();

  const [{ version }, bob] = [await move('roll'), await guest(server.url, 'Bob')];
  await server.restart();
  expect((await players[0].get(path)).version).toBe(version);
  expect(await bob.get('/api/me')).toEqual({ name: 'Bob' });
});

test('each flag has a variable', async () => {
  const data = join(scratchFolder(), 'a', 'b');
  const running = launch(['serve'], {
    PARLOUR_HOST: '127.0.0.1',
    PARLOUR_PORT: '0',
    PARLOUR_DATA: data,
    PARLOUR_DATABASE_URL: '',
    PARLOUR_PUBLIC_URL: 'https://games.example.org/',
    PARLOUR_LIMIT: 'reads-a-minute=1, nesting=5',
    PARLOUR_TRUST_PROXY: '127.0.0.0/8',
    PARLOUR_DISABLE_GAME: 'Cant-Stop,team-race',
    PARLOUR_LOG_LEVEL: 'info',
    PARLOUR_METRICS_TOKEN: 'key',
  });
  const url = await readyAt(running);
  expect(await client(url).get('/api/addresses')).toMatchObject({
    public: 'https://games.example.org',
  });
  expect(readdirSync(data)).toContain('parlour.db');
  expect(await client(url).get('/api/games')).toMatchObject([{ id: 'gangsters-dilemma' }]);
  const games = (headers) => client(url).send('GET', '/api/games', undefined, headers);
  expect((await games()).status).toBe(429);
  expect((await games({ 'x-forwarded-for': '192.0.2.1' })).status).toBe(200);
  expect((await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer key' } })).status).toBe(
    200,
  );
  expect((await running.stop('SIGINT')).stderr).toMatch(/"started".*"request".*"stopped"/s);
});

test('a database of format 1 opens whole, and its game goes on', async () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/database-1.json', 'utf8'));
  const data = dataFolderWith(readFileSync('test/fixtures/database-1.sql', 'utf8'));
  const ann = client((await serveHere(data)).url, fixture.token);

  for (const table of fixture.tables)
    expect(await ann.get(`/api/tables/${table.id}`)).toMatchObject(table);
  const [finished, running] = fixture.tables;
  expect(await ann.get(`/api/tables/${finished.id}/record`)).toMatchObject(fixture.record);
  const [{ seat, id: prompt, legal }] = running.prompts;
  const made = await ann.post(`/api/tables/${running.id}/moves`, { seat, prompt, move: legal[0] });
  expect(made).toEqual({ version: running.version + 1 });
});

test('a database of format 1 is migrated to hold standing answers', async () => {
  const data = dataFolderWith(readFileSync('test/fixtures/database-1.sql', 'utf8'));
  const server = await serveHere(data);
  const ann = await guest(server.url);
  const { id } = await ann.post('/api/tables', { game: 'team-race', players: 2, standing: true });
  const changed = await ann.put(`/api/tables/${id}/standing`, { standFirm: 'never' });
  await server.close();
  const later = client((await serveHere(data)).url, ann.token);
  expect(await later.get(`/api/tables/${id}`)).toMatchObject(changed);
});

test('a database of format 2 opens with its teams and standing answers', async () => {
  const { token, tables } = JSON.parse(readFileSync('test/fixtures/database-2.json', 'utf8'));
  const data = dataFolderWith(readFileSync('test/fixtures/database-2.sql', 'utf8'));
  const ann = client((await serveHere(data)).url, token);
  for (const table of tables) expect(await ann.get(`/api/tables/${table.id}`)).toMatchObject(table);
});

test('a database of format 6 opens with its evening, clock, talk and linked device', async () => {
  const { token, answers } = JSON.parse(readFileSync('test/fixtures/database-6.json', 'utf8'));
  const data = dataFolderWith(readFileSync('test/fixtures/database-6.sql', 'utf8'));
  const ann = client((await serveHere(data)).url, token);
  for (const path in answers) expect(await ann.get(path)).toMatchObject(answers[path]);
});

test('a database of format 7 opens with its proofs, and a game from a position goes on', async () => {
  const { token, running, answers } = JSON.parse(
    readFileSync('test/fixtures/database-7.json', 'utf8'),
  );
  const data = dataFolderWith(readFileSync('test/fixtures/database-7.sql', 'utf8'));
  const ann = client((await serveHere(data)).url, token);
  for (const path in answers) expect(await ann.get(path)).toMatchObject(answers[path]);

  await ann.post(`${running}/moves`, { seat: 2, prompt: 2, move: 'roll' });
  await ann.post(`${running}/resign`);
  const record = Buffer.from(JSON.stringify(await ann.get(`${running}/record`)));
  expect(readRecord(record, findGame).proven).toBe(2);
});

describe('says what to do about', () => {
  test('a busy port', async () => {
    const { port } = await riggedServer();
    expectRefusal(await serveIn(scratchFolder(), '--port', String(port)), /is in use.*--port \d+/);
  });

  test('a data folder that cannot be written', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'file'), '');
    mkdirSync(join(folder, 'parlour.db'));
    expectRefusal(await serveIn(join(folder, 'file', 'data')), /a file .*--data/);
    expectRefusal(await serveIn(folder), /it is a folder.*--data/);
  });

  test('a file that is no database', async () => {
    const data = scratchFolder();
    writeFileSync(join(data, 'parlour.db'), 'x'.repeat(5000));
    expectRefusal(await serveIn(data), 'Restore a backup');
  });

  test('a database from a later version', async () => {
    const later = "insert into kysely_migration values ('999-later', '2099-01-01');";
    const data = dataFolderWith(readFileSync('test/fixtures/database-1.sql', 'utf8') + later);
    expectRefusal(await serveIn(data), 'a later version wrote it. Update Parlour');
  });

  test.each([
    [['--port', '70000'], 'from 0 to 65535'],
    [['--public-url', 'games.example.org'], 'such as https://'],
    [['--public-url', 'https://example.org/games'], 'under a path'],
    [['--database-url', 'mysql://localhost/parlour'], 'must look like postgres://'],
    [['--limit', 'nesting=5', '--limit', 'nestin=5'], 'Did you mean "nesting"?'],
    [['--prot', '3000'], 'Did you mean --port?'],
  ])('%j', async (args, message) => {
    expectRefusal(await serveIn(scratchFolder(), ...args), message);
  });

  test.each([
    ['nesting', readLimits, 'NAME=VALUE'],
    ['nesting=0', readLimits, '"nesting" must be a whole number from 1'],
    ['work-seconds=9999999', readLimits, 'to 1000000.'],
    ['true', readProxies, 'the number of proxies'],
    ['10.0.0.0/33', readProxies, 'their addresses'],
  ])('the value %s', (text, read, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
