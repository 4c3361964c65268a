import { expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { client, guest } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const { original } = findGame('team-race').editions;
const crowd = Array.from({ length: 70 }, (_, number) => [
  `newcomer-${number}`,
  { ...original.characters['fun-1'], name: '名'.repeat(24) },
]);
const characters = { ...original.characters, ...Object.fromEntries(crowd) };
const edition = { ...original, name: 'A crowd', handLimit: 7, characters };

test('a host gives an edition over HTTP, and a bad one changes nothing', async () => {
  const { url } = await riggedServer();
  const ann = await guest(url);
  const table = { game: 'team-race', players: 2, bots: ['easy'] };
  const path = `/api/tables/${(await ann.post('/api/tables', { ...table, edition })).id}`;

  for (const [given, status, message] of [
    [{ ...edition, handLimit: 0 }, 400, '"handLimit" must be a whole number from 1 to 9'],
    [{ format: 1, handLimit: 7 }, 400, '"track" is missing'],
    [{ ...edition, name: 'two\nlines' }, 400, '"name" must be one line'],
    [{ ...edition, name: 'x'.repeat(70_000) }, 413, '65536 bytes'],
    ['orignal', 400, 'original'],
    [[], 400, '"edition": must be an edition, its name or null'],
  ]) {
    const refusal = { status, body: { error: { message: expect.stringContaining(message) } } };
    expect(await ann.send('PATCH', path, { edition: given })).toMatchObject(refusal);
    expect(await ann.send('POST', '/api/tables', { ...table, edition: given })).toMatchObject(
      refusal,
    );
  }
  expect((await client(url).get(path)).edition).toEqual(edition);

  await ann.send('PATCH', path, { edition: null });
  expect(await ann.get(path)).not.toHaveProperty('edition');
  await ann.send('PATCH', path, { edition });
  await ann.post(`${path}/start`);
  expect((await ann.send('PATCH', path, { edition: null })).body.error.code).toBe(
    'already-started',
  );
  await ann.post(`${path}/resign`);
  expect((await ann.get(`${path}/record`)).edition).toEqual(edition);
  expect(JSON.stringify(await ann.get('/api/me/tables?over=true'))).toContain(
    '"otherEdition":true',
  );
});
