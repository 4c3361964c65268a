import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { as, connect } from '../support/sockets.ts';

const ROLL = { seat: 1, prompt: 1, move: 'roll' };

test('a move over the socket reaches everyone, and is the same move over HTTP', async () => {
  const { url, nextDice } = await riggedServer();
  const { id, path, players } = await startedTable(url, ['Ann', 'Bob']);
  const [ann, spectator] = [connect(url, id, as(players[0])), connect(url, id)];
  await Promise.all([ann.next('table'), spectator.next('table')]);

  nextDice(1, 1, 1, 1);
  const steps = Promise.all([ann.next('step'), spectator.next('step')]);
  const answer = await ann.move(ROLL);
  const [[own], [watched]] = await steps;

  const events = [{ type: 'roll', seat: 1, dice: [1, 1, 1, 1] }];
  expect(own).toMatchObject({ ...answer, events, prompts: [{ legal: ['take 2 2'] }] });
  expect(watched).toMatchObject({ ...answer, events, prompts: [] });
  expect(await players[0].post(`${path}/moves`, ROLL)).toEqual(answer);

  const [snapshot, history] = await connect(url, id, as(players[0])).next('table');
  expect(snapshot).toEqual(await players[0].get(path));
  expect(history).toEqual(events);
});

test('a socket gets the same refusals, and survives nonsense', async () => {
  const { url } = await riggedServer();
  const { id, players } = await startedTable(url, ['Ann', 'Bob']);
  const ann = connect(url, id, as(players[0]));
  const code = async (answer) => (await answer).error.code;

  ann.socket.emit('move').emit('move', null, 7).emit('other', {});
  expect(await code(ann.move([]))).toBe('bad-request');
  expect(await code(connect(url, id).move(ROLL))).toBe('no-token');
  expect(await code(connect(url, id, as(players[1])).move(ROLL))).toBe('not-your-seat');
  expect(await ann.move(ROLL)).toHaveProperty('version');
});

test('a socket is told why it cannot watch', async () => {
  const { url } = await riggedServer();
  const { id, players } = await startedTable(url, ['Ann']);
  const code = async (...args) => (await connect(url, ...args).next('refused'))[0].error.code;

  expect(await code('nothing')).toBe('no-such-table');
  expect(await code({})).toBe('bad-request');
  expect(await code(id, as({ token: 'wrong' }))).toBe('bad-token');
  expect(
    await code(id, { cookie: `parlour=${players[0].token}`, origin: 'http://other.test' }),
  ).toBe('wrong-origin');
});

test('a flood is refused, and a large message closes the socket', async () => {
  const { url } = await riggedServer({ limits: { 'messages-a-second': 3 } });
  const { id, players } = await startedTable(url, ['Ann']);
  const ann = connect(url, id, as(players[0]));

  const answers = await Promise.all(Array.from({ length: 20 }, () => ann.move(ROLL)));
  expect(answers[0]).toHaveProperty('version');
  expect(answers).toContainEqual({ error: expect.objectContaining({ code: 'too-fast' }) });

  ann.socket.emit('move', 'x'.repeat(DEFAULT_LIMITS['message-bytes']));
  expect((await ann.next('disconnect'))[0]).toBe('transport close');
});

test('with the rules, a mover is answered with what the others are sent, however it is spelt', async () => {
  const { url, nextDice } = await riggedServer();
  const { id, players } = await startedTable(url, ['Ann', 'Bob']);
  const [ann, bob] = players.map((player) => connect(url, id, as(player), { hasRules: true }));
  await Promise.all([ann.next('table'), bob.next('table')]);
  const heard = [];
  ann.socket.on('moved', (moved) => heard.push(moved));

  nextDice(1, 1, 1, 1);
  const [answer, [moved]] = await Promise.all([ann.move(ROLL), bob.next('moved')]);
  expect(answer).toEqual({ version: 4, moves: ['1: roll', 'dice 1 1 1 1'], prompt: 2 });
  expect(moved).toEqual(answer);
  expect(await ann.move(ROLL)).toEqual({ version: 4 });

  // Other spellings, and answers that are long or not ASCII, take the long way.
  expect(await ann.move({ move: 'take 2 2', prompt: 2, seat: 1 })).toMatchObject({ prompt: 3 });
  const refused = await ann.move({ seat: 1, prompt: 3, move: 'stå' });
  expect(refused.error.message).toBe('"stå" is not legal. Legal: "roll" or "stop".');
  expect((await ann.move({ seat: 1, prompt: 3, move: 'x'.repeat(99) })).error.code).toBe(
    'illegal-move',
  );
  expect(await ann.move({ seat: 1, prompt: 3, move: 'STOP' })).toEqual({ version: 6 });
  expect(heard).toEqual([{ version: 6, moves: ['1: stop'], prompt: 1 }]);
});
