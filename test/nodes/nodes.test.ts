import { expect, onTestFinished } from 'vitest';
import { startServer } from '../../dist/server/server.js';
import { openPostgres } from '../../dist/server/store/postgres.js';
import { query } from '../../scripts/postgres/start.js';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { newDatabaseUrl, postgresTest } from '../support/postgres.ts';
import { as, connect } from '../support/sockets.ts';

const until = (read) => expect.poll(read, { timeout: 40_000, interval: 25 });

/** Two nodes in this process, on one new database. */
async function twoNodes(settings = {}) {
  const database = await newDatabaseUrl();
  const start = async (dice) => {
    const db = await openPostgres(database);
    const server = await startServer(
      db,
      { host: '127.0.0.1', port: 0, ...settings },
      seededRandom(dice),
    );
    let closing;
    const close = () => (closing ??= server.close());
    onTestFinished(close);
    return { url: `http://127.0.0.1:${server.address.port}`, close };
  };
  const [a, b] = await Promise.all([start('a'), start('b')]);
  return { a, b, sql: (text, values) => query(database, text, values) };
}

/** A socket on a node. `heard(name)` lists the first part of each such message so far. */
function listen({ url }, namespace, table, player) {
  const { socket } = connect(url + namespace, table, player ? as(player) : {});
  const messages = [];
  socket.onAny((...message) => messages.push(message));
  const heard = (wanted) => messages.filter(([name]) => name === wanted).map(([, part]) => part);
  return { socket, heard };
}

async function watch(node, table, player) {
  const watcher = listen(node, '/', table, player);
  await until(() => watcher.heard('table')).toHaveLength(1);
  return watcher;
}

const through = ({ url }, { token }) => client(url, token);

postgresTest('a move through one node reaches those who watch through the other', async () => {
  const { a, b } = await twoNodes();
  const { id, path, players, move } = await startedTable(a.url, ['Ann', 'Bob']);
  const bob = await watch(b, id, players[1]);
  const { version } = await move('roll');
  await until(() => bob.heard('step')).toMatchObject([{ version, seat: 1 }]);
  await until(async () => (await players[0].get(path)).present).toEqual([2]);

  bob.socket.emit('looking', false);
  await until(async () => (await players[0].get(path)).present).toEqual([]);
});

postgresTest('of two answers to a prompt one lands, and simultaneous choices all do', async () => {
  const { a, b } = await twoNodes();
  const game = 'gangsters-dilemma';
  const { path, players } = await startedTable(a.url, ['Ann', 'Bob', 'Cy', 'Di'], { game });
  await client(b.url).get(path);
  const tables = await Promise.all(players.map((player) => player.get(path)));
  const send = (node, seat, choice) => {
    const request = { seat, prompt: 1, move: tables[seat - 1].prompts[0].legal[choice] };
    return through(node, players[seat - 1]).send('POST', `${path}/moves`, request);
  };

  const answers = await Promise.all([
    send(a, 2, 0),
    send(b, 2, 1),
    send(a, 3, 2),
    send(b, 3, 2),
    send(b, 4, 0),
  ]);
  const [first, second, once, again, other] = answers.map(({ body }) => body);
  expect([first, second].filter(({ error }) => error?.code === 'already-answered')).toHaveLength(1);
  expect(again).toEqual(once);
  const versions = [first.version ?? second.version, once.version, other.version].sort();
  const { version, waitingFor } = await client(b.url).get(path);
  expect(versions).toEqual([version - 2, version - 1, version]);
  expect(waitingFor).toEqual([1]);
});

postgresTest('a node that has heard nothing still answers truly, and then catches up', async () => {
  const { a, b, sql } = await twoNodes();
  const { id, path, players } = await startedTable(a.url, ['Ann', 'Bob'], { clock: { days: 1 } });
  const spectator = await watch(b, id);
  const unheard = (entry) =>
    sql(
      `insert into entries select $1, max(sequence) + 1, $2, 0 from entries where table_id = $1`,
      [id, JSON.stringify(entry)],
    );

  // To this node it looks as if nobody is away, so that there is nothing to do.
  await unheard({ type: 'away', seats: [2], why: 'left' });
  await through(b, players[1]).post(`${path}/back`);
  expect((await client(a.url).get(path)).notices.at(-1).type).toBe('back');

  await unheard({ type: 'away', seats: [2], why: 'resigned' });
  await sql(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`);
  await until(() => spectator.heard('step').at(-1)).toMatchObject({ over: true, winners: [1] });
});

postgresTest('a commit that lands after its node gave up on it is still told there', async () => {
  const { a, sql } = await twoNodes();
  const { id, move } = await startedTable(a.url, ['Ann', 'Bob']);
  const spectator = await watch(a, id);
  // Past the wait for its answer, and past the look that follows that.
  await sql(`create function slowly() returns trigger language plpgsql as
    $$ begin perform pg_sleep(7.5); return new; end $$;
    create trigger slowly before insert on entries for each row execute function slowly()`);
  await move('roll').catch(() => {});
  await until(() => spectator.heard('step')).toMatchObject([{ seat: 1 }]);
});

postgresTest('a clock that was started on a node that has gone runs out on another', async () => {
  const { a, b, sql } = await twoNodes();
  const { id } = await startedTable(a.url, ['Ann', 'Bob'], { clock: { seconds: 2 } });
  await a.close();
  const log = async () => JSON.stringify((await sql('select entry from entries')).rows);
  await until(log).toMatch(/away.*clock.*by.*bot/);
  expect((await client(b.url).get(`/api/tables/${id}`)).seats[0].absence).toBe('clock');
});

postgresTest("a dead node's watchers stop being present", async () => {
  const { a, b, sql } = await twoNodes();
  const { id, players } = await startedTable(a.url, ['Ann', 'Bob']);
  const { rows } = await sql('select guest_id from members');
  const guests = JSON.stringify(rows.map(({ guest_id }) => [guest_id, true]));
  await sql("insert into nodes values ('dying', 1e15)");
  await sql("insert into presence values ($1, 'dying', $2)", [id, guests]);
  const ann = await watch(b, id, players[0]);
  expect(ann.heard('table')[0].present).toEqual([1, 2]);

  // The living ones are taken for dead too, and say again whom they have.
  await sql('update nodes set leased_until = 0');
  await until(() => ann.heard('presence').at(-1)).toEqual([1]);
  await sql('delete from nodes; delete from presence');
  await until(async () => (await sql('select from presence')).rowCount).toBe(1);
});

postgresTest('talk, mutes, lists, turns and settings cross between nodes', async () => {
  const { a, b } = await twoNodes();
  const [ann, bob] = [await guest(a.url, 'Ann'), await guest(a.url, 'Bob')];
  const { id } = await ann.post('/api/tables', { game: 'team-race', players: 2, standing: true });
  const path = `/api/tables/${id}`;
  const [talk, list] = [listen(b, '/talk', id, bob), listen(b, '/me', undefined, bob)];
  await until(() => talk.heard('conversation').length * list.heard('changed').length).toBe(1);

  await bob.post(`${path}/join`);
  await until(() => list.heard('changed').length).toBeGreaterThan(1);
  const said = await ann.post(`${path}/talk`, { text: 'Ready?' });
  await until(() => talk.heard('message')).toEqual([said]);
  await ann.put(`${path}/talk/mute`, { speaker: said.speaker.id, muted: true });
  await until(() => talk.heard('conversation').at(-1).muted).toEqual([said.speaker]);

  const [annsTable, bobsTable] = [await watch(b, id, ann), await watch(b, id, bob)];
  const { standing } = await bob.put(`${path}/standing`, { standFirm: 'never' });
  await until(() => bobsTable.heard('standing')).toEqual([standing]);
  expect(annsTable.heard('standing')).toEqual([]);

  const other = await startedTable(a.url, ['Cy', 'Di']);
  const second = listen(b, '/me', undefined, other.players[1]);
  await until(() => second.heard('changed')).not.toEqual([]);
  while ((await client(a.url).get(other.path)).waitingFor[0] === 1) await other.move();
  await until(() => second.heard('turn')).toMatchObject([{ en: { table: other.id } }]);
});

postgresTest('a pause waits for a screen that is on another node', async () => {
  const { a, b } = await twoNodes({ standingPauseMs: 1 });
  const settings = { game: 'team-race', standing: true, options: { fun: true } };
  const { id, path, players } = await startedTable(a.url, ['Ann', 'Bob'], settings);
  const screens = await Promise.all(players.map((player) => watch(b, id, player)));
  await until(async () => (await players[0].get(path)).present).toEqual([1, 2]);

  let paused;
  while (!paused) {
    const prompts = (await Promise.all(players.map((p) => p.get(path)))).flatMap((t) => t.prompts);
    paused = prompts.find(({ standing }) => standing?.when === 'after-pause');
    const { seat, id: prompt, legal } = prompts.find(({ standing }) => !standing) ?? {};
    if (!paused && seat)
      await players[seat - 1].post(`${path}/moves`, { seat, prompt, move: legal[0] });
  }
  const openPrompt = async () => (await players[paused.seat - 1].get(path)).prompts[0]?.id;
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(await openPrompt()).toBe(paused.id);

  const screen = screens[paused.seat - 1];
  const onScreen = () => [...screen.heard('table'), ...screen.heard('step')].at(-1).prompts[0]?.id;
  await until(onScreen).toBe(paused.id);
  screen.socket.emit('shown', paused.id, paused.seat);
  await until(openPrompt).not.toBe(paused.id);
});
