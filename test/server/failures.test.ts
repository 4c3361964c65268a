import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../dist/server/store/postgres.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { WorkQueue } from '../../dist/server/work-queue.js';
import { client, startedTable } from '../support/client.ts';
import { newDatabaseUrl, postgres, postgresTest } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { as, connect } from '../support/sockets.ts';
import { PATIENTLY, refusal, watchedServer } from '../support/watched-server.ts';

const ROLL = { seat: 1, prompt: 1, move: 'roll' };

test('on a full disk a move is refused and games can be read, until there is room', async () => {
  const db = await openSqlite(join(scratchFolder(), 'parlour.db'));
  const { url, log } = await watchedServer({ db });
  const { id, path, players } = await startedTable(url, ['Ann', 'Bob']);
  const [ann, before] = [players[0], await players[0].get(path)];
  // With this, each move needs a new page.
  await db.write(async (writing) => {
    await sql`create table ballast (bytes)`.execute(writing);
    await sql`create trigger weigh after insert on entries
      begin insert into ballast values (zeroblob(99999)); end`.execute(writing);
  });
  await sql`pragma max_page_count = 1`.execute(db.read);

  const refused = await ann.send('POST', `${path}/moves`, ROLL);
  expect(refused).toMatchObject(refusal(507, 'disk-full'));
  expect(refused.headers.get('retry-after')).toBe('30');
  expect(await ann.get(path)).toEqual(before);
  const socket = connect(url, id, as(ann));
  expect(await socket.move(ROLL)).toMatchObject({ error: { code: 'disk-full' } });
  expect(await ann.get('/healthz')).toEqual({ ok: true });
  expect(log).toMatchObject([{ msg: 'disk-full', error: { code: 'SQLITE_FULL' } }]);

  await sql`pragma max_page_count = 100000`.execute(db.read);
  expect(await socket.move(ROLL)).toEqual({ version: before.version + 1 });
});

test.each([
  ['is not JSON', '{"move": hush-hush'],
  ['is an illegal move', JSON.stringify({ type: 'move', seat: 1, move: 'hush-hush', chance: [] })],
])('a table with a row that %s is refused, and found from the log', async (_name, entry) => {
  const first = await watchedServer();
  const [broken, sound] = await Promise.all([1, 2].map(() => startedTable(first.url, ['Ann'])));
  const { version: sequence } = await broken.move('roll');
  const db = { ...first.db, close: async () => {} };
  await db.write((writing) =>
    writing
      .updateTable('entries')
      .set({ entry })
      .where((row) => row.and({ table_id: broken.id, sequence }))
      .execute(),
  );

  const { url, log, close } = await watchedServer({ db });
  expect(await client(url).send('GET', broken.path)).toMatchObject(refusal(500, 'broken-table'));
  const { next } = connect(url, broken.id);
  const [[{ error }], [reason]] = await Promise.all([next('refused'), next('disconnect')]);
  expect([error.code, reason]).toEqual(['broken-table', 'io server disconnect']);
  await client(url, sound.players[0].token).post(`${sound.path}/moves`, ROLL);
  const listed = await client(url, broken.players[0].token).get('/api/me/tables');
  expect(listed.tables).toHaveLength(1);

  await close();
  const line = { level: 'error', msg: 'broken-table', table: broken.id.slice(0, 6) };
  expect(log).toMatchObject([line, { ...line, repeats: 1 }]);
  expect(JSON.stringify(log)).not.toMatch(new RegExp(`hush|${broken.id}`));
});

postgresTest('a lost PostgreSQL is noticed and named, and play goes on after it', async () => {
  const databaseUrl = await newDatabaseUrl();
  const { url, log } = await watchedServer({ db: await openPostgres(databaseUrl) });
  const { id, path, players } = await startedTable(url, ['Ann', 'Bob']);
  const socket = connect(url, id, as(players[0]));
  const [{ version }] = await socket.next('table');
  const health = async () => (await fetch(`${url}/healthz`)).status;
  expect(await health()).toBe(200);

  await (await postgres()).stop();
  const refused = await players[0].send('POST', `${path}/moves`, ROLL);
  expect(refused).toMatchObject(refusal(503, 'database-unavailable'));
  expect(refused.headers.get('retry-after')).toBe('2');
  expect(await socket.move(ROLL)).toMatchObject({ error: { code: 'database-unavailable' } });
  await expect.poll(health, { ...PATIENTLY, interval: 200 }).toBe(503);

  await (await postgres()).start();
  await expect.poll(health, { ...PATIENTLY, interval: 200 }).toBe(200);
  expect(await socket.move(ROLL)).toEqual({ version: version + 1 });
  expect(new Set(log.map(({ msg }) => msg))).toEqual(new Set(['database-unavailable']));
  expect(JSON.stringify(log)).not.toContain(new URL(databaseUrl).password);
});

test('a bot whose thread dies is asked again', async () => {
  const { url, log } = await watchedServer({ hostIsLast: true });
  // A thread's first message says that it is ready, and is answered with the bot's question.
  const kill = (worker) => worker.once('message', () => void worker.terminate());
  process.once('worker', kill);
  onTestFinished(() => void process.off('worker', kill));
  const { path } = await startedTable(url, ['Ann'], { bots: ['easy'] });

  const asked = async () => (await client(url).get(path)).waitingFor;
  await expect.poll(asked, { ...PATIENTLY, interval: 200 }).toEqual([2]);
  expect(log).toMatchObject([{ error: { message: 'A thread for bots died.' } }]);
});

function queueOf(source, settings) {
  const queue = new WorkQueue({
    name: 'sums',
    module: new URL(`data:text/javascript,${source}`),
    threads: 1,
    idleMs: 1000,
    most: 3,
    seconds: 60,
    whenFull: () => new Error('Full.'),
    ...settings,
  });
  onTestFinished(() => queue.close());
  const outcomeOf = (task) => queue.run(task).catch(({ message }) => message);
  return (...tasks) => Promise.all(tasks.map(outcomeOf));
}

test('a queue is bounded, and what waits behind a crash is still done', async () => {
  const run = queueOf('export default (number) => number || process.exit(1)');
  expect(await run(0, 1, 2, 3)).toEqual(['A thread for sums died.', 1, 2, 'Full.']);
  expect(await run(4)).toEqual([4]);
});

test('work that never ends is given up, and a thread that cannot start harms nothing', async () => {
  const endless = queueOf('export default () => { for (;;); }', { seconds: 0.1 });
  expect(await endless(1, 2)).toEqual(Array(2).fill('A thread for sums took over 0.1 s.'));
  const stillborn = queueOf('process.exit(1)', { seconds: 0.3 });
  expect(await stillborn(1)).toEqual([expect.stringContaining('A thread for sums')]);
});

test('a hint that finds the coach’s queue full gets a 429', async () => {
  const { url } = await watchedServer({ limits: { 'hint-queue': 0 } });
  const { path, players, move } = await startedTable(url, ['Ann']);
  for (const text of ['roll', undefined]) await move(text);
  const refused = await players[0].send('POST', `${path}/hint`, { seat: 1, prompt: 3 });
  expect(refused).toMatchObject(refusal(429, 'coach-busy'));
  expect(refused.headers.get('retry-after')).toBe('5');
});
