import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, parlour, serverProcess } from '../support/cli.ts';
import { guest } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';

const { game, players, options, rules, edition, moves } = JSON.parse(
  readFileSync('test/fixtures/team-race-1.json', 'utf8'),
);
const POSITION = { game, players, options, rules, edition, moves: moves.slice(0, -1) };

test('a table of the bare API has a proof, which `parlour replay` checks', async () => {
  const ann = await guest((await serverProcess()).url);
  const path = `/api/tables/${(await ann.post('/api/tables', { game: 'cant-stop', players: 1 })).id}`;
  const { dice } = await ann.get(path);
  await ann.post(`${path}/start`);
  await ann.post(`${path}/moves`, { seat: 1, prompt: 1, move: 'roll' });
  await ann.post(`${path}/resign`);
  const record = await ann.get(`${path}/record`);

  const { stdout } = await parlour(['replay', '-'], JSON.stringify(record));
  expect(stdout).toContain('The dice proof holds for 1 chance outcome.');
  expect(stdout).toContain(dice.hash);
  expect(stdout).toContain('No player added randomness');

  record.moves[1] = record.moves[1] === 'dice 1 1 1 1' ? 'dice 1 1 1 2' : 'dice 1 1 1 1';
  expectRefusal(
    await parlour(['replay', '-', '--json'], JSON.stringify(record)),
    'moves[1] (entry 2): The dice proof fails',
  );
});

test('a table opens from a position, and a bad one is refused with its cause', async () => {
  const ann = await guest((await riggedServer()).url);
  const open = (change) =>
    ann.send('POST', '/api/tables/from-position', { ...POSITION, ...change });
  const { id } = (await open({ seat: 2 })).body;
  const { past, seats } = await ann.get(`/api/tables/${id}`);
  expect([past, seats[1].name]).toEqual([moves.length - 1, 'Ann']);

  for (const [change, status, message] of [
    [{ moves }, 400, 'The game is over in that position'],
    [{ moves: ['1: roll'] }, 400, '"moves.0": "1: roll" is not legal here'],
    [{ moves: Array(5001).fill('') }, 400, 'at most 5000 entries, not 5001'],
    [{ moves: Array(4000).fill('x'.repeat(99)) }, 413, '262144 bytes'],
    [{ edition: { ...edition, handLimit: 0 } }, 400, 'handLimit'],
    [{ edition: { a: JSON.parse('['.repeat(18) + ']'.repeat(18)) } }, 400, 'nested more than 16'],
    [{ game: 'cant-stop' }, 400, '"heights" is missing'],
    [{ pawns: Array(players).fill(9) }, 400, '"pawns" must give'],
    [{ seat: players + 1 }, 404, 'no such seat'],
    [{ rules: 9 }, 400, 'Unknown rules version 9'],
  ]) {
    const error = { message: expect.stringContaining(message) };
    expect(await open(change)).toMatchObject({ status, body: { error } });
  }
  const { body } = await ann.send('POST', `/api/tables/${id}/join`, { randomness: 'abc' });
  expect(body.error.message).toBe('"randomness": must be 64 hexadecimal digits.');
});
