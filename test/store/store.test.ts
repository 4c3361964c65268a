import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { RoomCodes } from '../../src/server/room-codes/room-codes.ts';
import { Guests } from '../../src/server/store/guests.ts';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { prune } from '../../src/server/store/prune.ts';
import { tableStore } from '../../src/server/store/table-store.ts';
import { Uptime } from '../../src/server/store/uptime.ts';
import { TalkStore } from '../../src/server/talk/store.ts';
import { PushStore } from '../../src/server/turns/push-store.ts';
import { BrokenTableError, LostRaceError } from '../../src/table/refusals.ts';
import { HISTORY_LENGTH } from '../../src/table/talk/messages.ts';
import { newDatabaseUrl, postgres, postgresTest } from '../support/postgres.ts';
import { ann, at, bob, refused, setUp, started } from '../table/set-up.ts';
import { closedAfterTest, onBothDatabases } from './databases.ts';

const FIRST = { type: 'lobby' };
const move = (text = 'roll') => ({ type: 'move', seat: 1, move: text, chance: [] });
const listing = (stage, ...guests) => ({
  stage,
  players: guests.map((guest) => ({ guest })),
  awaited: [],
});
const outcomes = async (writes) =>
  (await Promise.allSettled(writes)).map(({ reason }) => reason?.constructor ?? 'stored');
const rowsIn = async (db, table) => db.read.selectFrom(table).selectAll().execute();

onBothDatabases((open) => {
  test('a log comes back in order, with its text and its keys as they were', async () => {
    const store = tableStore(await open());
    const odd = { ...move(`'; -- \\ "牙膏" 🎲 \0 \ud800`), z: 1, a: { 10: 0, b: 1 } };
    await store.create('t', 'cant-stop', FIRST);
    const entries = [odd, { ...odd, type: 'hint' }, ...Array(9).fill(move())];
    for (const [index, entry] of entries.entries()) await store.append('t', index + 2, { entry });

    expect(JSON.stringify(await store.load('t', 1))).toBe(
      JSON.stringify({ game: 'cant-stop', entries }),
    );
    expect(await store.load('t', 12)).toEqual({ game: 'cant-stop', entries: [] });
    for (const id of ['other', 't\0', "' or ''='"]) expect(await store.load(id, 0)).toBeUndefined();
  });

  test('the key decides a race, and the loser changes nothing and harms nobody', async () => {
    const store = tableStore(await open(), () => 0);
    for (const id of 'abc') await store.create(id, 'cant-stop', FIRST, listing('playing', id));
    await store.append('a', 2, { entry: move('first') });
    const lost = { dueAt: 0, listing: listing('lobby', 'a') };

    expect(
      await outcomes([
        store.append('b', 2, { entry: move(), dueAt: 7 }),
        store.append('a', 2, { entry: move('second'), ...lost }),
        store.append('a', 2, { entry: FIRST, ...lost }),
        store.append('c', 2, { entry: move() }),
      ]),
    ).toEqual(['stored', LostRaceError, LostRaceError, 'stored']);
    expect((await store.load('a', 1)).entries).toEqual([move('first')]);
    expect(await store.listedFor('a', false)).toMatchObject([{ listing: { stage: 'playing' } }]);
    expect(await store.withMovesDue(1e6)).toEqual(['b']);
  });

  test('a move for a table that is gone fails alone', async () => {
    const store = tableStore(await open());
    await store.create('t', 'cant-stop', FIRST);
    const writes = ['gone', 't'].map((id) => store.append(id, 2, { entry: move() }));
    expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
      'rejected',
      'fulfilled',
    ]);
  });

  test('a thousand tables move at once, and are read at once', async () => {
    const db = await open();
    const ids = Array.from({ length: 1000 }, (_, index) => String(index).padStart(22, 't'));
    const rows = ids.map((id) => ({ id, game: 'cant-stop', created_at: 0 }));
    await db.write((work) => work.insertInto('tables').values(rows).execute());
    const store = tableStore(db);
    await Promise.all(ids.map((id, dueAt) => store.append(id, 1, { entry: move(id), dueAt })));
    const asked = [['gone', 1], ...ids.map((id, index) => [id, 1 + (index % 2)])];
    await Promise.all(
      ids.map((id) => store.append(id, 2, { entry: move(id), isDueAsBefore: true })),
    );
    const [gone, ...logs] = await Promise.all(asked.map(([id, after]) => store.load(id, after)));
    expect(gone).toBeUndefined();
    expect(logs.map(({ entries }) => entries)).toEqual(
      ids.map((id, index) => Array(1 - (index % 2)).fill(move(id))),
    );
    const dues = (await rowsIn(db, 'tables')).map(({ id, due_at }) => [id, due_at]);
    expect(new Map(dues)).toEqual(new Map(ids.map((id, index) => [id, index])));
  });

  test('what is due and listed follows the log', async () => {
    const store = tableStore(await open(), () => 0);
    const dueAt = Date.UTC(2100, 0);
    await store.create('t', 'cant-stop', FIRST, listing('lobby', 'ann'));
    await store.append('t', 2, { entry: FIRST, listing: listing('playing', 'ann', 'bob') });
    await store.append('t', 3, { entry: move(), dueAt });
    await store.append('t', 4, { entry: move(), dueAt, isDueAsBefore: true });
    expect(await store.listedFor('bob', false)).toMatchObject([{ id: 't', dueAt }]);
    expect(await store.withMovesDue(dueAt - 1)).toEqual([]);
    expect(await store.withMovesDue(dueAt)).toEqual(['t']);

    await store.append('t', 5, { entry: move(), listing: listing('over', 'ann', 'bob') });
    expect(await store.listedFor('bob', false)).toEqual([]);
    expect(await store.listedFor('bob', true)).toMatchObject([{ id: 't', dueAt: undefined }]);
  });

  test("settings that were made for an older position don't undo what is due", async () => {
    const store = tableStore(await open(), () => 0);
    await store.create('t', 'team-race', FIRST);
    await store.saveSettings('t', { key: 'ann', chosen: { a: 1 }, length: 1 });
    await store.append('t', 2, { entry: move(), dueAt: 0 });
    await expect(
      store.saveSettings('t', { key: 'ann', chosen: { a: 2 }, length: 1 }),
    ).rejects.toThrow(LostRaceError);
    expect(await store.loadSettings('t')).toEqual(new Map([['ann', { a: 1 }]]));
    expect(await store.withMovesDue(1e6)).toEqual(['t']);
  });

  test('a damaged log or listing spoils only its own table', async () => {
    const db = await open();
    const store = tableStore(db);
    for (const id of 'abc') await store.create(id, 'cant-stop', FIRST, listing('lobby', 'ann'));
    await store.append('b', 3, { entry: move() });
    await db.write((work) =>
      sql`update entries set entry = '{' where table_id = 'a'`.execute(work),
    );
    await db.write((work) => sql`update tables set listing = 'null' where id = 'a'`.execute(work));
    for (const id of 'ab') await expect(store.load(id, 0)).rejects.toThrow(BrokenTableError);
    expect((await store.listedFor('ann', false)).map(({ id }) => id).sort()).toEqual(['b', 'c']);
  });

  test('a link is spent once, by whoever is first', async () => {
    const guests = new Guests(await open());
    const guest = await guests.find(await guests.create('Åse'));
    const key = await guests.offerLink(guest);
    const tokens = (await Promise.all([1, 2, 3].map(() => guests.spendLink(key)))).filter(Boolean);
    expect(tokens).toHaveLength(1);
    await guests.rename(guest, '牙膏');
    expect(await guests.find(tokens[0])).toEqual({ id: guest.id, name: '牙膏' });
  });

  test('messages that are written at once are all kept, up to the latest', async () => {
    const db = await open();
    await tableStore(db).create('t', 'cant-stop', FIRST);
    const talk = new TalkStore(db);
    const say = (id) => talk.add('t', { id, circle: 'table' });
    await Promise.all([...'abcde'].map(say));
    await talk.mute('t', { id: 's', name: 'Sam' });
    const { remarks, muted } = await talk.load('t');
    expect(remarks.map(({ id }) => id).sort()).toEqual([...'abcde']);
    expect(muted).toEqual([{ id: 's', name: 'Sam' }]);

    for (let count = 0; count < HISTORY_LENGTH; count++) await say(`later ${count}`);
    expect((await talk.load('t')).remarks[0].id).toBe('later 0');
  });

  test('push keys, a room code and the time are each settled once', async () => {
    const db = await open();
    const twice = (work) => Promise.all([work(), work()]);
    const [keys, sameKeys] = await twice(() => new PushStore(db).keys());
    expect(sameKeys).toEqual(keys);

    const { tables } = await setUp({ store: tableStore(db) });
    const { id } = await started(tables, 'cant-stop', 1);
    const [code, sameCode] = await twice(() => new RoomCodes(db, tables).renew(id));
    expect(sameCode).toBe(code);

    const [ahead, behind] = await twice(() => Uptime.resume(db));
    const later = ahead.now() + 1e9;
    ahead.hear(later);
    await ahead.beat();
    await behind.beat();
    expect((await Uptime.resume(db)).now()).toBeGreaterThanOrEqual(later - 1);
  });

  test('pruning takes old tables whole, and games in play only when told to', async () => {
    const db = await open();
    const guests = new Guests(db);
    const [kept, idle] = [await guests.create('Kept'), await guests.create('Idle')];
    await guests.spendLink(await guests.offerLink(await guests.find(idle)));
    const { tables } = await setUp({ store: tableStore(db) });
    const [over, playing, revived] = [
      await started(tables, 'cant-stop', 2),
      await started(tables, 'cant-stop', 1),
      await started(tables, 'cant-stop', 1),
    ];
    await tables.open({ ...bob, name: '"stage":"over"' }, { game: 'cant-stop', players: 1 });
    await tables.resign(over.id, bob);
    await new RoomCodes(db, tables).renew(over.id);
    await new TalkStore(db).add(over.id, { id: 'hello', circle: 'table' });
    for (const table of ['tables', 'entries', 'guests'])
      await db.write((work) => work.updateTable(table).set({ created_at: 0 }).execute());
    await at(tables, revived.id).play(ann);
    const fresh = await tables.open(await guests.find(kept), { game: 'cant-stop', players: 1 });

    const before = 1;
    expect(await prune(db, { before, dryRun: true })).toEqual({ tables: 2, guests: 0 });
    expect(await prune(db, { before })).toEqual({ tables: 2, guests: 0 });
    await expect(tables.read(over.id)).rejects.toEqual(refused('no-such-table'));
    expect((await tables.read(playing.id)).started).toBe(true);

    const everything = { before, unfinished: true, guests: true };
    expect(await prune(db, everything)).toEqual({ tables: 1, guests: 1 });
    const left = new Set((await rowsIn(db, 'entries')).map(({ table_id }) => table_id));
    expect(left).toEqual(new Set([revived.id, fresh]));
    expect((await rowsIn(db, 'guests')).map(({ name }) => name)).toEqual(['Kept']);
  });
});

postgresTest('nodes that start together on PostgreSQL run each migration once', async () => {
  const url = await newDatabaseUrl();
  const [db] = await Promise.all(
    Array.from({ length: 6 }, () => closedAfterTest(openPostgres(url))),
  );
  const names = (await rowsIn(db, 'kysely_migration')).map(({ name }) => name);
  expect(names).toContain('008-leases');
  expect(new Set(names).size).toBe(names.length);
});

postgresTest('a PostgreSQL database that could not hold every name is refused', async () => {
  const url = await (await postgres()).newDatabase("encoding 'LATIN1' template template0");
  await expect(openPostgres(url)).rejects.toThrow('must be UTF8');
});

postgresTest('PostgreSQL leases each due table to one node, until the lease runs out', async () => {
  const url = await newDatabaseUrl();
  const dbs = await Promise.all([1, 2, 3].map(() => closedAfterTest(openPostgres(url))));
  const stores = dbs.map((db) => tableStore(db, () => 0));
  const ids = [...'abcdefgh'];
  for (const id of ids) {
    await stores[0].create(id, 'cant-stop', FIRST);
    await stores[0].append(id, 2, { entry: move(), dueAt: 0 });
  }
  const leasedAt = async (now) =>
    (await Promise.all(stores.map((store) => store.withMovesDue(now)))).flat().sort();
  expect(await leasedAt(1)).toEqual([]);
  expect(await leasedAt(10_000)).toEqual(ids);
  expect(await leasedAt(10_001)).toEqual([]);

  // A row that another node has locked is passed over, and not waited for.
  await dbs[0].write(async (work) => {
    await sql`select from tables where id = 'a' for update`.execute(work);
    expect(await leasedAt(20_000)).toEqual(ids.slice(1));
  });
});
