import { expect, test } from 'vitest';
import { serverProcess } from '../support/cli.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

test('a hint is in plain words, survives a crash, and is in the result', async () => {
  const server = await serverProcess();
  const ann = await guest(server.url);
  const moves = ['1: roll', 'dice 1 1 6 6', '1: take 2 12'];
  const { id } = await ann.post('/api/tables/from-position', {
    game: 'cant-stop',
    players: 1,
    moves,
  });
  const path = `/api/tables/${id}`;
  await ann.post(`${path}/start`);
  const { version } = await ann.get(path);

  const hint = await ann.post(`${path}/hint`, { seat: 1, prompt: 1 });
  expect(hint.candidates.map(({ move }) => move).sort()).toEqual(['roll', 'stop']);
  expect(hint.text).toMatch(new RegExp(`^${hint.candidates[0].move}: [^{}@]+$`, 'i'));
  await server.restart();
  expect(await ann.get(path)).toMatchObject({ version });

  await ann.post(`${path}/moves`, { seat: 1, prompt: 1, move: 'stop' });
  await ann.post(`${path}/resign`);
  expect((await ann.get(path)).seats[0].hints).toBe(1);
  expect((await ann.get('/api/me/tables?over=true')).tables[0].players[0].hints).toBe(1);
  expect((await ann.get(`${path}/record`)).hints).toEqual([moves.length]);
});

test('each refusal of a hint has its status and code', async () => {
  const { url } = await riggedServer();
  const off = await startedTable(url, ['Ann', 'Bob']);
  const on = await startedTable(url, ['Ann', 'Bob'], { hints: true });
  async function refusal(who, { path }, body = { seat: 1, prompt: 1 }) {
    const { status, body: answer } = await who.send('POST', `${path}/hint`, body);
    return `${status} ${answer.error.code}`;
  }
  const [ann, bob] = on.players;
  expect(await refusal(off.players[0], off)).toBe('409 hints-off');
  expect(await refusal(client(url), on)).toBe('401 no-token');
  expect(await refusal(bob, on)).toBe('403 not-your-seat');
  expect(await refusal(bob, on, { seat: 2, prompt: 1 })).toBe('409 not-asked');
  expect(await refusal(ann, on)).toBe('409 no-choice');
  expect(await refusal(ann, on, { seat: 1 })).toBe('400 bad-request');
  expect(await refusal(ann, { path: '/api/tables/none' })).toBe('404 no-such-table');
  expect((await ann.send('PATCH', on.path, { hints: false })).body.error.code).toBe(
    'already-started',
  );
});
