// What users stored with a release must open, whole, in every later one. The fixtures never change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../dist/server/store/postgres.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { startServer } from '../../dist/server/server.js';
import { query } from '../../scripts/postgres/start.js';
import { readEditionFile } from '../../src/engine/editions/read-file.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import { dataFolderWith, expectRefusal, parlour } from '../support/cli.ts';
import { client } from '../support/client.ts';
import { newDatabaseUrl, postgresTest } from '../support/postgres.ts';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const editionOf = (game) =>
  readEditionFile(Buffer.from(fixture(`edition-1-${game}.yaml`)), findGame(game).editions);

async function serve(db, format) {
  const server = await startServer(db, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  const { token, answers, running } = JSON.parse(fixture(`database-${format}.json`));
  const guest = client(`http://127.0.0.1:${server.address.port}`, token);
  for (const path in answers) expect(await guest.get(path)).toMatchObject(answers[path]);
  return { guest, running };
}

async function expectWhole(db) {
  const { guest, running } = await serve(db, 8);
  for (const path of running) {
    const { game, edition, version, prompts } = await guest.get(path);
    expect(edition).toEqual(editionOf(game));
    const [{ seat, id: prompt, legal }] = prompts;
    const made = await guest.post(`${path}/moves`, { seat, prompt, move: legal[0] });
    expect(made).toEqual({ version: version + 1 });
  }
}

test.each(['cant-stop', 'gangsters-dilemma', 'team-race'])(
  'an edition of %s in format 1 reads as it did, and a record of it replays with its proof',
  (game) => {
    const text = fixture(`record-1-${game}-edition.json`);
    expect(readRecord(Buffer.from(text), findGame).proven).toBeGreaterThan(0);
    expect(editionOf(game)).toMatchObject(JSON.parse(text).edition);
  },
);

test('a SQLite database of format 8 opens with its editions, and its games go on', async () => {
  const data = dataFolderWith(fixture('database-8.sql'));
  await expectWhole(await openSqlite(join(data, 'parlour.db')));
});

postgresTest('so does a PostgreSQL database', async () => {
  const url = await newDatabaseUrl();
  await query(url, fixture('database-8.postgres.sql'));
  await expectWhole(await openPostgres(url));
});

const copy = (data, url) => parlour(['copy', '--data', data, '--database-url', url]);

postgresTest('copy takes a whole installation into PostgreSQL, once it is stopped', async () => {
  const [data, url] = [dataFolderWith(fixture('database-8.sql')), await newDatabaseUrl()];
  const running = await openSqlite(join(data, 'parlour.db'));
  expectRefusal(await copy(data, url), 'is in use. Stop Parlour');
  await running.close();

  const { status, stdout } = await copy(dataFolderWith(fixture('database-8.sql')), url);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Guests: 3. Tables: 5.')]);
  expect(stdout).not.toContain(new URL(url).password);
  expectRefusal(await copy(data, url), 'already has guests');
  await expectWhole(await openPostgres(url));
});

postgresTest('copy takes an older format to PostgreSQL, and leaves its file alone', async () => {
  const [data, url] = [dataFolderWith(fixture('database-6.sql')), await newDatabaseUrl()];
  const before = readFileSync(join(data, 'parlour.db'));
  expect(await copy(data, url)).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(data, 'parlour.db')).equals(before)).toBe(true);
  await serve(await openPostgres(url), 6);
});
