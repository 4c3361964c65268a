import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { RETRY_MS } from '../../src/table/services.ts';
import {
  BACK_UP_MS,
  MAX_PLAYBACK_LAG_MS,
  STANDING_PAUSE_MS,
} from '../../src/table/standing-clock.ts';
import { Tables } from '../../src/table/tables.ts';
import { riggedDeal } from '../support/ambush.ts';
import { ann, bob, cy, guests, listen, refused, setUp, SILENT } from './set-up.ts';

const seated = guests.slice(0, 4);
const AIMS = [2, 3, 4, 1];

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** A game in which Bob, in seat 2, is about to be attacked. Nobody else has a standing answer. */
async function table({ card = 'shield', settings = {}, standing = true } = {}) {
  const { tables, ...parts } = await setUp({ random: riggedDeal(card) });
  const id = await tables.open(ann, { game: 'team-ambush', players: 4, standing });
  for (const guest of seated) {
    await tables.join(id, guest);
    if (standing)
      await tables.changeSettings(id, guest, guest === bob ? settings : { defence: 'ask' });
  }
  await tables.start(id, ann);

  return {
    ...parts,
    tables,
    id,
    watch: (guest) => tables.watch(id, { ...SILENT, guest }),
    async attack() {
      for (const [at, guest] of seated.entries())
        await tables.move(id, guest, { seat: at + 1, prompt: 1, move: `aim ${AIMS[at]}` });
    },
    /** Lets time pass. A read queues behind any move that has fallen due. */
    async isAskedAfter(ms, server = tables) {
      vi.advanceTimersByTime(ms);
      return (await server.read(id)).waitingFor.includes(2);
    },
    hits: async () => (await tables.read(id)).view.hits[1],
  };
}

async function expectAnswerAfter(ms, { isAskedAfter }, server) {
  expect(await isAskedAfter(ms - 1, server)).toBe(true);
  expect(await isAskedAfter(1, server)).toBe(false);
}

describe('the pause', () => {
  test("starts when the seat's own browser shows the prompt, and only once", async () => {
    const game = await table();
    const { tables, id } = game;
    await game.watch(bob);
    await game.attack();
    expect((await tables.read(id, bob)).prompts).toEqual([
      { seat: 2, id: 2, legal: ['block', 'suffer'], standing: { when: 'after-pause', ms: 4000 } },
    ]);

    for (const [guest, prompt] of [
      [ann, 2],
      [guests[6], 2],
      [bob, 1],
      [bob, 3],
    ])
      await tables.shown(id, guest, prompt);
    expect(await game.isAskedAfter(20_000)).toBe(true);
    await tables.shown(id, bob, 2);
    await game.isAskedAfter(1000);
    await tables.shown(id, bob, 2);
    await expectAnswerAfter(STANDING_PAUSE_MS - 1000, game);
    expect(await game.hits()).toBe(1);
  });

  test('starts at once for someone who is not connected, and keeps the table in memory', async () => {
    const game = await table({ settings: { defence: 'block' } });
    await game.attack();
    game.tables.cache.sweep();
    game.tables.cache.sweep();
    expect(game.tables.cache.size).toBe(1);
    await expectAnswerAfter(STANDING_PAUSE_MS, game);
    expect(await game.hits()).toBe(0);
  });

  test('starts when their last socket closes', async () => {
    const game = await table();
    const [closeOne, closeOther] = [await game.watch(bob), await game.watch(bob)];
    await game.watch(ann);
    await game.attack();
    closeOne();
    await game.isAskedAfter(10_000);
    closeOther();
    await expectAnswerAfter(STANDING_PAUSE_MS, game);
  });

  test('starts after a minute for a phone that sleeps with its socket open', async () => {
    const game = await table();
    await game.watch(bob);
    await game.attack();
    await expectAnswerAfter(MAX_PLAYBACK_LAG_MS + STANDING_PAUSE_MS, game);
  });

  test.each([
    ['shield', 'block'],
    ['shield', 'pause'],
    ['blank', 'block'],
    ['blank', 'pause'],
  ])('is as long with a %s, and a change to %s in the middle', async (card, defence) => {
    const game = await table({ card });
    await game.attack();
    await game.isAskedAfter(3000);
    await game.tables.changeSettings(game.id, bob, { defence });
    await expectAnswerAfter(STANDING_PAUSE_MS - 3000, game);
    expect(await game.hits()).toBe(card === 'shield' && defence === 'block' ? 0 : 1);
  });
});

describe("a person's own move", () => {
  const BLOCK = { seat: 2, prompt: 2, move: 'block' };

  test('wins if it is a moment ahead of the table', async () => {
    const game = await table();
    await game.attack();
    const moving = game.tables.move(game.id, bob, BLOCK);
    await new Promise((resolve) => process.nextTick(resolve));
    expect(await game.isAskedAfter(STANDING_PAUSE_MS)).toBe(false);
    await moving;
    expect(await game.hits()).toBe(0);
    expect(game.services.report).not.toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('changes nothing if it is a moment behind', async () => {
    const game = await table();
    await game.attack();
    vi.advanceTimersByTime(STANDING_PAUSE_MS);
    await expect(game.tables.move(game.id, bob, BLOCK)).rejects.toEqual(
      refused('already-answered'),
    );
    expect(await game.hits()).toBe(1);
  });
});

describe('a new setting', () => {
  test('can take the open prompt back from the table, and hand it over again', async () => {
    const game = await table();
    const { tables, id, services } = game;
    await game.attack();
    await tables.changeSettings(id, bob, { defence: 'ask' });
    expect(await game.isAskedAfter(3_600_000)).toBe(true);
    expect(await services.store.withMovesDue(Infinity)).toEqual([]);
    await tables.changeSettings(id, bob, { defence: 'suffer' });
    expect(await game.isAskedAfter(0)).toBe(false);
  });

  test("is told to its guest's watchers alone, and leaves the other settings", async () => {
    const { tables, id, attack } = await table({ settings: { defence: 'ask' } });
    await attack();
    const [own, other] = [await listen(tables, id, bob), await listen(tables, id, cy)];
    await tables.changeSettings(id, bob, { aimsFirst: true });
    expect(JSON.parse(own[1])).toEqual([
      { defence: 'ask', aimsFirst: true },
      [{ seat: 2, id: 2, legal: ['block', 'suffer'] }],
      2,
    ]);
    expect(other).toHaveLength(1);
  });
});

test('settings and an owed answer outlive a restart', async () => {
  const game = await table({ settings: { defence: 'ask' } });
  const { tables, id, services } = game;
  await game.attack();
  await tables.changeSettings(id, bob, { defence: 'block' });
  await tables.cache.close();
  expect(vi.getTimerCount()).toBe(0);

  const restarted = new Tables(services);
  await restarted.resume();
  expect(restarted.cache.size).toBe(1);
  await expectAnswerAfter(STANDING_PAUSE_MS, game, restarted);
  expect(await restarted.read(id, bob)).toMatchObject({
    standing: { defence: 'block' },
    view: { hits: [0, 0, 0, 0] },
  });
  expect(await services.store.withMovesDue(Infinity)).toEqual([]);
});

test('an answer that could not be stored is reported and given again', async () => {
  const game = await table();
  await game.attack();
  expect(await game.services.store.withMovesDue(Infinity)).toEqual([game.id]);
  await sql`create trigger full before insert on entries begin select raise(rollback, 'disk is full'); end`.execute(
    game.db.read,
  );
  expect(await game.isAskedAfter(STANDING_PAUSE_MS)).toBe(true);
  expect(game.services.report).toHaveBeenCalledOnce();
  await sql`drop trigger full`.execute(game.db.read);
  await expectAnswerAfter(RETRY_MS, game);
});

test('a node without the lease gives an answer that is long overdue', async () => {
  const game = await table();
  await game.attack();
  await game.tables.cache.close();
  const peers = { tellAttendance() {}, attendanceAt: async () => new Map() };
  const other = new Tables({ ...game.services, peers });
  await other.read(game.id);
  await expectAnswerAfter(BACK_UP_MS['after-pause'], game, other);
});

test('a bare table makes no move for anyone, and takes no settings', async () => {
  const game = await table({ standing: false, card: 'blank' });
  const { tables, id } = game;
  await game.attack();
  expect(await game.isAskedAfter(3_600_000)).toBe(true);
  expect(JSON.stringify(await tables.read(id, bob))).not.toContain('standing');
  await expect(tables.changeSettings(id, bob, {})).rejects.toEqual(refused('standing-off'));
});

test('someone alone with bots need not wait, and a rematch gives standing answers too', async () => {
  const seeded = seededRandom('alone');
  const onlyBlanks = (limit) => (limit === 3 ? 1 : seeded(limit));
  const { tables } = await setUp({ random: onlyBlanks });
  const id = await tables.open(ann, {
    game: 'team-ambush',
    players: 2,
    bots: ['random'],
    standing: true,
  });
  await tables.changeSettings(id, ann, { aimsFirst: true });
  await tables.start(id, ann);
  while (!(await tables.read(id)).over) await new Promise(setImmediate);

  const next = await tables.rematch(id, ann);
  expect((await tables.read(next, ann)).standing).toEqual({ defence: 'pause', aimsFirst: false });
});
