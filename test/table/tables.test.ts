import { sql } from 'kysely';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MAX_WAITING } from '../../src/table/stored-table.ts';
import { Tables } from '../../src/table/tables.ts';
import { ann, bob, cy, listen, refused, setUp, started } from './set-up.ts';

afterEach(() => vi.useRealTimers());

describe('secret choices', () => {
  test('seven that are made at the same instant all land', async () => {
    const { tables } = await setUp();
    const { id, seated } = await started(tables, 'ambush', 7);
    const aims = [2, 3, 4, 5, 6, 7, 1];
    await Promise.all(
      seated.map((guest, at) =>
        tables.move(id, guest, { seat: at + 1, prompt: 1, move: `aim ${aims[at]}` }),
      ),
    );
    expect((await tables.read(id, undefined)).view.chain).toEqual(aims);
  });

  test('change no byte that anyone else is told', async () => {
    const told = async (move) => {
      const { tables } = await setUp();
      const { id, seated } = await started(tables, 'ambush', 3);
      const everyone = () =>
        Promise.all([...seated, undefined].map((guest) => listen(tables, id, guest)));
      const live = await everyone();
      await tables.move(id, seated[0], { seat: 1, prompt: 1, move });
      const reconnected = await everyone();
      const error = await tables
        .move(id, seated[1], { seat: 2, prompt: 1, move: 'x' })
        .catch(String);
      await expect(tables.record(id)).rejects.toEqual(refused('not-over'));
      return live.map((heard, at) => [...heard, ...reconnected[at], error]);
    };
    const [[own, ...others], [otherOwn, ...otherOthers]] = [
      await told('aim 2'),
      await told('aim 3'),
    ];
    expect(others).toEqual(otherOthers);
    expect(own).not.toEqual(otherOwn);
  });
});

describe('the lobby', () => {
  const names = async (tables, id) =>
    (await tables.read(id)).seats.map((seat) => seat?.name ?? null);

  test('draws who starts', async () => {
    const { tables } = await setUp();
    const starters = new Set();
    for (let game = 0; game < 20; game++)
      starters.add((await started(tables, 'cant-stop', 3)).seated[0]);
    expect(starters).toEqual(new Set([ann, bob, cy]));
  });

  test('gives the last seat to one of two who race for it', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 2 });
    const results = await Promise.allSettled([tables.join(id, bob), tables.join(id, cy)]);
    expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'table-full' } }]);
  });

  test('shrinks by free seats, then bots, and never people', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 4, bots: ['random'] });
    await tables.join(id, bob);
    await tables.configure(id, ann, { players: 3 });
    expect(await names(tables, id)).toEqual(['A', 'B', 'random']);
    await tables.configure(id, ann, { players: 2 });
    expect(await names(tables, id)).toEqual(['A', 'B']);
    await expect(tables.configure(id, ann, { players: 1 })).rejects.toEqual(
      refused('too-many-people'),
    );
    await expect(tables.seatBot(id, ann, 2, 'random')).rejects.toEqual(refused('seat-taken'));
  });

  test('keeps the options that a change leaves out', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, {
      game: 'cant-stop',
      players: 2,
      options: { columnsToWin: 5 },
    });
    await tables.configure(id, ann, { options: { variant: 'jump' } });
    expect((await tables.read(id)).options).toEqual({ columnsToWin: 5, variant: 'jump' });
    await expect(tables.configure(id, ann, { players: 3 })).rejects.toEqual(refused('bad-players'));
  });

  test("passes the host's role on, even through an empty table", async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 2 });
    const host = async () => (await tables.read(id)).seats.find((seat) => seat?.host)?.name;
    await tables.join(id, bob);
    await tables.leave(id, ann);
    expect(await host()).toBe('B');
    await tables.leave(id, bob);
    await tables.join(id, cy);
    expect(await host()).toBe('C');
  });
});

describe('the store is the truth', () => {
  const ROLL = { seat: 1, prompt: 1, move: 'roll' };

  test('a move that could not be stored is neither applied nor told', async () => {
    const { tables, db } = await setUp();
    const { id } = await started(tables, 'cant-stop', 1);
    const heard = await listen(tables, id, ann);
    const before = await tables.read(id, ann);

    await sql`create trigger full before insert on entries begin select raise(rollback, 'disk is full'); end`.execute(
      db.read,
    );
    await expect(tables.move(id, ann, ROLL)).rejects.toThrow('disk is full');
    expect(await tables.read(id, ann)).toEqual(before);
    expect(heard).toHaveLength(1);

    await sql`drop trigger full`.execute(db.read);
    expect(await tables.move(id, ann, ROLL)).toBe(before.version + 1);
  });

  test('a writer that is behind catches up, and does not roll again', async () => {
    const { tables, services } = await setUp();
    const { id } = await started(tables, 'cant-stop', 1);
    const other = new Tables(services);
    await other.read(id, ann);

    expect(await tables.move(id, ann, ROLL)).toBe(await other.move(id, ann, ROLL));
    const { prompts, version } = await tables.read(id, ann);
    await tables.move(id, ann, { seat: 1, prompt: 2, move: prompts[0].legal[0] });
    expect(await other.move(id, ann, { seat: 1, prompt: 3, move: 'stop' })).toBe(version + 2);
    expect(await tables.read(id, ann)).toEqual(await other.read(id, ann));
  });

  test('a change whose answer was lost is made once', async () => {
    const { tables, services } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 2 });
    const { append } = services.store;
    vi.spyOn(services.store, 'append').mockImplementationOnce(async (...change) => {
      await append(...change);
      throw new Error('Connection terminated');
    });
    await tables.swap(id, ann, [1, 2]);
    expect(await tables.read(id, ann)).toMatchObject({ version: 2, seats: [null, { you: true }] });
  });

  test('two writers who go on to the next game at once leave one lobby', async () => {
    const { tables, services } = await setUp();
    const { id } = await started(tables, 'cant-stop', 2);
    await tables.resign(id, bob);
    const other = new Tables(services);
    await other.read(id);
    const [next, same] = await Promise.all([tables.next(id, ann), other.next(id, bob)]);
    expect(same).toBe(next);
    expect(await tables.listFor(ann, false)).toMatchObject([{ id: next }]);
  });

  test('reads and refusals that wait together share a read, and too many are refused', async () => {
    const { tables, services } = await setUp();
    const { id } = await started(tables, 'cant-stop', 1);
    const load = vi.spyOn(services.store, 'load');
    const many = (count, ask) =>
      Array.from({ length: count }, () => ask().catch(({ code }) => code));
    const reads = many(1000, () => tables.read(id));
    const refusals = await Promise.all(many(MAX_WAITING + 50, () => tables.move(id, bob, ROLL)));
    expect(new Set(refusals)).toEqual(new Set(['not-your-seat', 'table-busy']));
    expect(new Set((await Promise.all(reads)).map(({ version }) => version))).toEqual(new Set([2]));
    expect(load.mock.calls.length).toBeLessThan(5);
    expect(await tables.move(id, ann, ROLL)).toBe(3);
  });

  test('a stored table gets the default of an option that it lacks', async () => {
    const { tables, services } = await setUp();
    const setup = { players: 1, rules: 1, options: { columnsToWin: 4 } };
    await services.store.create('old', 'cant-stop', {
      type: 'lobby',
      lobby: { setup, chairs: [null] },
    });
    expect((await tables.read('old')).options).toEqual({ columnsToWin: 4, variant: 'standard' });

    await services.store.append('old', 2, { entry: { type: 'unheard-of' } });
    await expect(new Tables(services).read('old')).rejects.toThrow('does not replay');
  });

  test('idle tables leave memory and come back whole, and watched ones stay', async () => {
    const { tables } = await setUp();
    const [idle, watched] = [
      await started(tables, 'cant-stop', 1),
      await started(tables, 'cant-stop', 1),
    ];
    await tables.move(idle.id, ann, ROLL);
    await listen(tables, watched.id, ann);
    await expect(tables.read('nothing')).rejects.toEqual(refused('no-such-table'));
    const before = await tables.read(idle.id, ann);

    tables.cache.sweep();
    tables.cache.sweep();
    expect(tables.cache.size).toBe(1);
    expect(await tables.read(idle.id, ann)).toEqual(before);
  });

  test('one bad write does not fail those that share its commit', async () => {
    const { store } = (await setUp()).services;
    const change = { entry: { type: 'rematch', table: 'x' } };
    const results = await Promise.allSettled([
      store.create('a', 'cant-stop', change.entry),
      store.append('missing', 2, change),
      store.append('a', 2, change),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect((await store.load('a', 0)).entries).toHaveLength(2);
  });
});

describe('a bot', () => {
  async function botToMove(tables) {
    const id = await tables.open(ann, { game: 'ambush', players: 3, bots: ['random', 'random'] });
    await tables.start(id, ann);
    return id;
  }
  const waiting = async (tables, id) => (await tables.read(id, ann)).waitingFor.length;

  test('that was thinking when the server died moves after a restart', async () => {
    const { services } = await setUp();
    const id = await botToMove(new Tables({ ...services, askBot: () => new Promise(() => {}) }));
    expect(await services.store.withMovesDue(Infinity)).toEqual([id]);

    await new Tables(services).resume();
    await expect.poll(() => services.store.withMovesDue(Infinity), { timeout: 30_000 }).toEqual([]);
    expect(await waiting(new Tables(services), id)).toBe(1);
  });

  test('is told that a person has chosen, and never what', async () => {
    const { services } = await setUp({ random: () => 0, askBot: () => new Promise(() => {}) });
    const tables = new Tables(services);
    const bots = ['normal', 'normal'];
    const id = await tables.open(ann, { game: 'gangsters-dilemma', players: 3, bots });
    await tables.start(id, ann);
    await tables.move(id, ann, { seat: 1, prompt: 1, move: 'patrol 1 2' });

    const askBot = vi.fn(services.askBot);
    await new Tables({ ...services, askBot }).resume();
    const told = askBot.mock.calls.map(([{ view }]) => view.plans);
    expect(told).toEqual(Array(2).fill(['hidden', null, null]));
  });

  test('that fails is reported and asked again', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const { services } = await setUp();
    const askBot = vi.fn(services.askBot).mockRejectedValueOnce(new Error('worker died'));
    const tables = new Tables({ ...services, askBot });
    const id = await botToMove(tables);

    await vi.waitFor(() => expect(services.report).toHaveBeenCalledOnce(), 30_000);
    await vi.runAllTimersAsync();
    await vi.waitFor(async () => expect(await waiting(tables, id)).toBe(1), 30_000);
  });
});
