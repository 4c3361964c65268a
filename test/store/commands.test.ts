import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/server.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { dataFolderWith, expectRefusal, parlour } from '../support/cli.ts';
import { client, startedTable } from '../support/client.ts';
import { scratchFolder } from '../support/scratch.ts';

async function serve(data) {
  const db = await openSqlite(join(data, 'parlour.db'));
  const server = await startServer(db, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address.port}`;
}

test('a backup made during play restores to a moment of it, and the game goes on', async () => {
  const [data, restored] = [scratchFolder(), scratchFolder()];
  const options = { columnsToWin: 5 };
  const { path, players, move } = await startedTable(await serve(data), ['Ann', 'Bob'], {
    options,
  });
  await move();
  const history = [await players[0].get(path)];

  let result;
  parlour(['backup', '--data', data, join(restored, 'parlour.db')]).then((done) => (result = done));
  while (!result) {
    if (history.length < 100) history.push((await move(), await players[0].get(path)));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(restored)).toEqual(['parlour.db']);
  expect(statSync(join(restored, 'parlour.db')).mode & 0o077).toBe(0);

  const url = await serve(restored);
  const table = await client(url, players[0].token).get(path);
  expect(history).toContainEqual(table);
  const mover = client(url, players[table.waitingFor[0] - 1].token);
  const [{ seat, id: prompt, legal }] = (await mover.get(path)).prompts;
  const made = await mover.post(`${path}/moves`, { seat, prompt, move: legal[0] });
  expect(made).toEqual({ version: table.version + 1 });
});

test('a backup replaces no file, and a failed one leaves none', async () => {
  const data = scratchFolder();
  const backUp = (...args) => parlour(['backup', '--data', data, ...args]);
  expectRefusal(await backUp(join(data, 'copy.db')), /There is no .*--data/);
  writeFileSync(join(data, 'parlour.db'), 'x'.repeat(5000));
  expectRefusal(await backUp(join(data, 'parlour.db')), 'exists. Choose a new name');
  expectRefusal(await backUp(join(data, 'copy.db')), 'not a database');
  expect(readdirSync(data)).toEqual(['parlour.db']);
});

test('prune counts in days', async () => {
  const aged = `update entries set created_at = ${Date.now() - 10.5 * 24 * 60 * 60 * 1000};
    update tables set created_at = 0;`;
  const data = dataFolderWith(readFileSync('test/fixtures/database-8.sql', 'utf8') + aged);
  const prune = async (days) => (await parlour(['prune', '--data', data, '--days', days])).stdout;
  expect(await prune('11')).toContain('Tables: 0.');
  expect(await prune('10')).toContain('Tables: 3.');
});

test('prune leaves the database of an earlier version as it is', async () => {
  const data = dataFolderWith(readFileSync('test/fixtures/database-7.sql', 'utf8'));
  expectRefusal(await parlour(['prune', '--data', data, '--days', '1']), 'has not yet served it');
  await expect(openSqlite(join(data, 'parlour.db'), { mustBeCurrent: true })).rejects.toThrow();
});
