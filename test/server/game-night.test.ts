import { expect, test } from 'vitest';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const codeOf = ({ status, body }) => `${status} ${body.error?.code}`;

test('a script can share a device, stand in, hand over, resign and play on', async () => {
  const { url } = await riggedServer();
  const [ann, bob, cy, dee] = await Promise.all(
    ['Ann', 'Bob', 'Cy', 'Dee'].map((name) => guest(url, name)),
  );
  const { id } = await ann.post('/api/tables', { game: 'gangsters-dilemma', players: 3 });
  const path = `/api/tables/${id}`;
  await ann.post(`${path}/locals`, { name: 'Al' });
  await cy.post(`${path}/join`);
  await ann.post(`${path}/seats/3/remove`);
  await bob.post(`${path}/join`);
  await ann.send('PATCH', path, { clock: { seconds: 600 } });
  await ann.post(`${path}/start`);
  expect(await ann.get(path)).toMatchObject({
    clock: { seconds: 600 },
    prompts: [{ seat: 1 }, { seat: 2 }],
    views: { 1: {}, 2: {} },
  });

  await dee.put(`${path}/queue`, { waits: true });
  await ann.put(`${path}/pause`, { paused: true });
  await ann.post(`${path}/seats/3/stand-in`);
  await bob.post(`${path}/back`);
  await bob.post(`${path}/away`);
  await cy.post(`${path}/claim`, await ann.post(`${path}/seats/3/offer`));
  await cy.put(`${path}/abandon`, { agrees: true });
  expect(codeOf(await ann.send('POST', `${path}/resign`))).toBe('400 which-seat');
  for (const seat of [1, 2]) await ann.post(`${path}/resign`, { seat });

  const { notices, winners } = await client(url).get(path);
  expect(winners).toEqual([3]);
  expect(notices.map(({ type }) => type).join(' ')).toBe(
    'removed latecomer paused handed-to-bot back left seat-offered seat-claimed abandon resigned resigned',
  );
  const next = await cy.post(`${path}/next`, { game: 'cant-stop' });
  expect(await dee.get(`/api/tables/${next.id}`)).toMatchObject({
    game: 'cant-stop',
    seats: [{ name: 'Ann' }, { name: 'Al' }, { name: 'Bob' }, { name: 'Dee', you: true }],
  });
});

test.each([
  [{ seconds: 0 }],
  [{ seconds: 3601 }],
  [{ days: 15 }],
  [{ days: 1, seconds: 1 }],
  [{ minutes: 1 }],
  ['live'],
])('the clock %j is refused, with what would do', async (clock) => {
  const ann = await guest((await riggedServer()).url);
  const answer = await ann.send('POST', '/api/tables', { game: 'cant-stop', players: 2, clock });
  expect(codeOf(answer)).toBe('400 bad-request');
  expect(answer.body.error.message).toMatch(/^"clock.*(3600|14|>=1)/);
});

test("a name on a shared device is held to the rules for a guest's", async () => {
  const ann = await guest((await riggedServer()).url);
  const { id } = await ann.post('/api/tables', { game: 'cant-stop', players: 2 });
  for (const name of ['', 'x'.repeat(41), 'a\u202eb']) {
    expect(codeOf(await ann.send('POST', `/api/tables/${id}/locals`, { name }))).toBe(
      '400 bad-request',
    );
  }
});

test('someone without a seat can do nothing to a running game', async () => {
  const { url } = await riggedServer();
  const { path } = await startedTable(url, ['Ann', 'Bob'], { clock: { days: 1 } });
  const [stranger, { version }] = [await guest(url), await client(url).get(path)];
  for (const [route, body] of [
    ['POST /away'],
    ['POST /back'],
    ['POST /resign'],
    ['POST /next'],
    ['POST /seats/1/stand-in'],
    ['POST /seats/1/offer'],
    ['PUT /abandon', { agrees: true }],
    ['PUT /pause', { paused: true }],
  ]) {
    const [method, end] = route.split(' ');
    expect(codeOf(await stranger.send(method, path + end, body))).toMatch(/^403 not-/);
    expect(codeOf(await client(url).send(method, path + end, body))).toBe('401 no-token');
  }
  expect((await client(url).get(path)).version).toBe(version);
});
