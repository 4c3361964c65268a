import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const ROLL = { seat: 1, prompt: 1, move: 'roll' };

const refusal = (status, code, message = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(message) } },
});

test('two guests play a whole game, and its record replays', async () => {
  const { url } = await riggedServer();
  const table = await startedTable(url, ['Ann', 'Bob'], { options: { variant: 'jump' } });
  expect(await client(url).send('GET', `${table.path}/record`)).toMatchObject(
    refusal(409, 'not-over'),
  );
  await table.finish();

  const record = await client(url).get(`${table.path}/record`);
  expect(record).toMatchObject({
    format: 1,
    game: 'cant-stop',
    rules: 1,
    players: 2,
    options: { columnsToWin: 3, variant: 'jump' },
    names: ['Ann', 'Bob'],
  });
  expect(readRecord(Buffer.from(JSON.stringify(record)), findGame).record).toEqual(record);
  const { winners } = await client(url).get(table.path);
  expect(record.moves.at(-1)).toBe(`${winners[0]}: stop`);
});

test('each caller gets only their own prompts, and nobody is moved for', async () => {
  const { url, nextDice } = await riggedServer();
  const { path, players, move } = await startedTable(url, ['Ann', 'Bob']);
  nextDice(1, 1, 1, 1);
  await move('roll');

  expect((await players[0].get(path)).prompts).toEqual([{ seat: 1, id: 2, legal: ['take 2 2'] }]);
  expect((await players[1].get(path)).prompts).toEqual([]);
  expect(await client(url).get(path)).toMatchObject({
    over: false,
    prompts: [],
    view: { dice: [1, 1, 1, 1] },
  });
});

describe('a move', () => {
  test('can be repeated, however it is spelt and however late, and changes nothing', async () => {
    const { url } = await riggedServer();
    const { path, players, finish } = await startedTable(url, ['Ann']);
    const [first, twin] = await Promise.all(
      [1, 2].map(() => players[0].post(`${path}/moves`, ROLL)),
    );
    expect(twin).toEqual(first);
    expect((await players[0].get(path)).version).toBe(first.version);

    await finish();
    const before = await players[0].get(path);
    expect(await players[0].post(`${path}/moves`, { ...ROLL, move: ' Roll ' })).toEqual(first);
    expect(await players[0].get(path)).toEqual(before);
  });

  test('is refused with its cause, and leaves the seat to its owner', async () => {
    const { url } = await riggedServer();
    const { path, players } = await startedTable(url, ['Ann', 'Bob']);
    const [ann, bob] = players;
    const send = (who, change) => who.send('POST', `${path}/moves`, { ...ROLL, ...change });

    expect(await send(client(url))).toMatchObject(refusal(401, 'no-token'));
    expect(await send(client(url, 'wrong'))).toMatchObject(refusal(401, 'bad-token'));
    expect(await send(bob)).toMatchObject(refusal(403, 'not-your-seat'));
    expect(await send(await guest(url))).toMatchObject(refusal(403, 'not-your-seat'));
    expect(await send(bob, { seat: 2 })).toMatchObject(refusal(409, 'not-asked'));
    expect(await send(ann, { prompt: 2 })).toMatchObject(refusal(409, 'not-asked'));
    expect(await send(ann, { move: 'stop' })).toMatchObject(
      refusal(400, 'illegal-move', 'Legal: "roll"'),
    );
    expect(await send(ann, { move: 'dice 6 6 6 6' })).toMatchObject(refusal(400, 'illegal-move'));
    expect(await send(ann, { seat: '1' })).toMatchObject(refusal(400, 'bad-request', '"seat"'));
    expect(await send(ann)).toMatchObject({ status: 200 });
    expect(await send(ann, { move: 'stop' })).toMatchObject(refusal(409, 'already-answered'));
  });
});

test('a lobby says what is missing, and obeys only its host', async () => {
  const { url } = await riggedServer();
  const [ann, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => guest(url, name)));
  const path = `/api/tables/${(await ann.post('/api/tables', { game: 'cant-stop', players: 3 })).id}`;
  const seatBot = (who, seat, bot) => who.send('PUT', `${path}/seats/${seat}`, { bot });

  expect(await ann.send('POST', `${path}/start`, {})).toMatchObject(refusal(409, 'seats-empty'));
  expect(await ann.send('POST', `${path}/moves`, ROLL)).toMatchObject(refusal(409, 'not-started'));
  await bob.post(`${path}/join`);
  await bob.post(`${path}/join`);
  expect(await seatBot(bob, 3, 'random')).toMatchObject(refusal(403, 'not-host'));
  expect(await seatBot(ann, 4, 'random')).toMatchObject(refusal(404, 'no-such-seat'));
  expect(await seatBot(ann, 3, 'exec:true')).toMatchObject(refusal(400, 'unknown-bot'));
  expect(await seatBot(ann, 3, 'glenn-aloi')).toMatchObject({ status: 200 });
  expect(await cy.send('POST', `${path}/join`, {})).toMatchObject(refusal(409, 'table-full'));
  expect(await bob.send('POST', `${path}/start`, {})).toMatchObject(refusal(403, 'not-host'));
  await ann.post(`${path}/start`);
  expect(await bob.send('POST', `${path}/leave`, {})).toMatchObject(
    refusal(409, 'already-started'),
  );
  expect((await cy.get(path)).seats.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'glenn-aloi']);
});

test('a rematch is one table, whoever asks', async () => {
  const { url } = await riggedServer();
  const { path, players, finish } = await startedTable(url, ['Ann', 'Bob'], { bots: ['random'] });
  expect(await players[0].send('POST', `${path}/rematch`)).toMatchObject(refusal(409, 'not-over'));
  await finish();

  const [first, second] = await Promise.all(
    [0, 1].map((at) => players[at].post(`${path}/rematch`)),
  );
  expect(second).toEqual(first);
  expect((await client(url).get(`/api/tables/${first.id}`)).seats).toMatchObject([
    { host: true },
    null,
    { name: 'random' },
  ]);
  expect(await (await guest(url)).send('POST', `${path}/rematch`)).toMatchObject(
    refusal(403, 'not-seated'),
  );
});

test.each([
  ['an unknown game', '/api/tables', { game: 'chess', players: 2 }, 400, 'unknown-game', '"chess"'],
  [
    'too many players',
    '/api/tables',
    { game: 'cant-stop', players: 1e9 },
    400,
    'bad-players',
    'or 4',
  ],
  [
    'a misspelt option',
    '/api/tables',
    { game: 'cant-stop', players: 2, options: { varient: 'jump' } },
    400,
    'unknown-option',
    '"varient". Did you mean "variant"?',
  ],
  [
    'a misspelt field',
    '/api/tables',
    { game: 'cant-stop', players: 2, optons: {} },
    400,
    'bad-request',
    '"optons"',
  ],
  ['a long name', '/api/guests', { name: 'x'.repeat(41) }, 400, 'bad-request', 'at most 40'],
  ['a blank name', '/api/guests', { name: ' \u200b\u3164' }, 400, 'bad-request', 'visible'],
  [
    'a name with a control character',
    '/api/guests',
    { name: 'a\u202eb' },
    400,
    'bad-request',
    'control',
  ],
  ['broken JSON', '/api/guests', '{"name":', 400, 'bad-request', 'JSON'],
  [
    'deep JSON',
    '/api/guests',
    `{"name":${'['.repeat(8000)}${']'.repeat(8000)}}`,
    400,
    'too-deep',
    '24 levels',
  ],
  ['a large body', '/api/guests', { name: 'x'.repeat(20_000) }, 413, 'too-large', '16384 bytes'],
  ['a long address', `/api/${'x'.repeat(20_000)}`, {}, 431, 'too-large', 'too long'],
  ['an unknown table', '/api/tables/nothing/join', {}, 404, 'no-such-table', ''],
  ['an unknown route', '/api/nothing', {}, 404, 'no-such-route', 'openapi.json'],
])('refuses %s', async (_name, path, body, status, code, message) => {
  const ann = await guest((await riggedServer()).url);
  expect(await ann.send('POST', path, body)).toMatchObject(refusal(status, code, message));
});

test('too many new guests get a 429 that says when to return', async () => {
  const visitor = client((await riggedServer({ limits: { 'writes-a-minute': 3 } })).url);
  for (let count = 0; count < 3; count++) await visitor.post('/api/guests', { name: 'A' });
  const answer = await visitor.send('POST', '/api/guests', { name: 'A' });
  expect(answer).toMatchObject(refusal(429, 'too-fast'));
  expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
});

test('a cookie works over plain HTTP, but not for another site', async () => {
  const { url } = await riggedServer({ publicUrl: 'https://games.example.org' });
  const { headers } = await client(url).send('POST', '/api/guests', { name: '<b>Åse 🎲' });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax$/);
  expect(headers.get('set-cookie')).not.toContain('Secure');

  const cookie = headers.get('set-cookie').split(';')[0];
  const me = (origin) => client(url).send('GET', '/api/me', undefined, { cookie, origin });
  expect((await me(url)).body).toEqual({ name: '<b>Åse 🎲' });
  expect((await me('https://games.example.org')).status).toBe(200);
  expect(await me('http://127.0.0.1:1')).toMatchObject(refusal(403, 'wrong-origin'));
});

test('the OpenAPI page describes every fixed route', async () => {
  const { paths } = await client((await riggedServer()).url).get('/api/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect(JSON.stringify(paths['/api/tables/{id}'].get.responses)).not.toContain(
    '"additionalProperties":false',
  );
  expect(routes).toEqual(
    expect.arrayContaining([
      'get /healthz',
      'post /api/guests',
      'post /api/tables',
      'post /api/tables/{id}/join',
      'post /api/tables/{id}/start',
      'get /api/tables/{id}',
      'post /api/tables/{id}/moves',
      'get /api/tables/{id}/record',
    ]),
  );
});
