import { EventEmitter, once } from 'node:events';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../dist/server/server.js';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { findGame } from '../../src/games/list.ts';
import { buildApp } from '../../src/server/app.ts';
import { contextOf } from '../../src/server/context.ts';
import { startMonitor } from '../../src/server/monitor/monitor.ts';
import { withDefaults } from '../../src/server/settings.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { riggedDeal } from '../support/ambush.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { eavesdropper } from '../support/wiretap.ts';
import { setUp } from '../table/set-up.ts';

const ATTACK_ON_BOB = ['1: aim 2', '2: aim 3', '3: aim 4', '4: aim 1'];

/** The real routes and sockets around the toy game. Only Bob, in seat 2, has a standing answer. */
async function served({ card = 'shield', standingPauseMs = 10 } = {}) {
  const { db, tables, services } = await setUp({ random: riggedDeal(card), standingPauseMs });
  const context = contextOf({
    ...withDefaults({}),
    ...startMonitor({}),
    db,
    listings: new EventEmitter(),
    tables,
    report: services.report,
  });
  const app = await buildApp(context, () => ({}));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(async () => {
    context.door.cutAll();
    await app.close();
    await tables.cache.close();
    expect(services.report).not.toHaveBeenCalled();
  });

  const table = await startedTable(url, ['Ann', 'Bob', 'Cleo', 'Dan'], {
    game: 'team-ambush',
    standing: true,
  });
  const [ann, bob, ...others] = table.players;
  for (const player of [ann, ...others])
    await player.put(`${table.path}/standing`, { defence: 'ask' });
  return { ...table, url, port: app.server.address().port, ann, bob };
}

async function connect({ url, id }, player) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { table: id },
    extraHeaders: player ? { authorization: `Bearer ${player.token}` } : {},
  });
  onTestFinished(() => void socket.disconnect());
  await once(socket, 'table');
  return socket;
}

const isBobAsked = async ({ url, path }) => (await client(url).get(path)).waitingFor.includes(2);

test('others get the same bytes whatever a seat holds, has set, or leaves to the table', async () => {
  const overhear = async (card, defence) => {
    const table = await served({ card });
    const { id, path, port, players, bob } = table;
    const tokens = [
      undefined,
      ...players.filter((player) => player !== bob).map(({ token }) => token),
    ];
    const observers = await Promise.all(tokens.map((token) => eavesdropper(port, id, token)));
    const look = async () => {
      const { version } = await bob.get(path);
      for (const observer of observers) {
        await observer.hasReached(version);
        await observer.http.get(path);
        await observer.reconnect();
      }
    };

    const socket = await connect(table, bob);
    if (defence === 'block') await bob.put(`${path}/standing`, { defence });
    await table.play(...ATTACK_ON_BOB);
    await look();
    if (defence !== 'pause') await bob.put(`${path}/standing`, { defence });
    if (defence === 'ask') await table.play('2: suffer');
    socket.emit('shown', 2);
    await expect.poll(() => isBobAsked(table), { timeout: 30_000 }).toBe(false);
    await look();
    return observers.map(({ bytes }) => bytes());
  };

  const usual = await overhear('blank', 'pause');
  expect(usual[0][1]).toContain('"type":"suffer"');
  for (const [card, defence] of [
    ['shield', 'pause'],
    ['shield', 'suffer'],
    ['shield', 'ask'],
    ['blank', 'block'],
  ]) {
    expect(await overhear(card, defence)).toEqual(usual);
  }
});

test("the pause waits for the seat's own socket to show the prompt, or to close", async () => {
  for (const goOn of [(socket) => socket.emit('shown', 2), (socket) => socket.disconnect()]) {
    const table = await served({ standingPauseMs: 0 });
    const sockets = await Promise.all(
      [table.bob, table.ann, undefined].map((player) => connect(table, player)),
    );
    const [own, ...others] = sockets;
    await table.play(...ATTACK_ON_BOB);

    own.emit('shown').emit('shown', '2').emit('shown', 1);
    for (const other of others) other.emit('shown', 2);
    // An answer shows that a socket's earlier messages have arrived.
    await Promise.all(sockets.map((socket) => socket.emitWithAck('move', {})));
    expect((await table.bob.get(table.path)).prompts).toMatchObject([
      { id: 2, standing: { when: 'after-pause', ms: 0 } },
    ]);

    goOn(own);
    await expect.poll(() => isBobAsked(table), { timeout: 30_000 }).toBe(false);
  }
});

test("a change of settings reaches the guest's other tabs, and leaves the version alone", async () => {
  const table = await served();
  const { path, bob } = table;
  const before = await bob.get(path);
  expect(before.standing).toEqual({ defence: 'pause', aimsFirst: false });

  const told = once(await connect(table, bob), 'standing');
  const standing = { defence: 'block', aimsFirst: false };
  expect(await bob.put(`${path}/standing`, { defence: 'block' })).toEqual({ standing });
  expect(await told).toEqual([standing, before.prompts, 2]);
  expect(await bob.get(path)).toEqual({ ...before, standing, present: [2] });
});

test('a bad change of settings is refused whole, with its cause', async () => {
  const { url, path, bob } = await served();
  const refusal = async (sender, body, at = path) => {
    const answer = await sender.send('PUT', `${at}/standing`, body);
    return `${answer.status} ${answer.body.error.code}: ${answer.body.error.message}`;
  };

  expect(await refusal(bob, { defense: 'ask' })).toMatch(/^400 unknown-setting: .*"defence"\?/);
  expect(await refusal(bob, { defence: 'ask', aimsFirst: 'yes' })).toBe(
    '400 bad-setting: Setting aimsFirst must be false or true, not "yes".',
  );
  expect(await refusal(bob, { defence: null })).toMatch(/^400 bad-request: "defence"/);
  expect(await refusal(client(url), {})).toMatch(/^401 no-token/);
  expect(await refusal(await guest(url), {})).toMatch(/^403 not-seated/);
  expect((await bob.get(path)).standing.defence).toBe('pause');

  const other = await startedTable((await riggedServer()).url, ['Ann'], { standing: true });
  expect(await refusal(other.players[0], {}, other.path)).toMatch(/^409 no-standing-answers/);
});

test('two people leave all they can to the table, and finish a game with its edition on record', async () => {
  const settings = { host: '127.0.0.1', port: 0, standingPauseMs: 1 };
  const server = await startServer(await openSqlite(':memory:'), settings, seededRandom('race'));
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address.port}`;
  const { path, players } = await startedTable(url, ['Ann', 'Bob'], {
    game: 'team-race',
    standing: true,
  });

  const choice = seededRandom('choices');
  const made = [];
  while (!(await client(url).get(path)).over) {
    for (const player of players) {
      const [prompt] = (await player.get(path)).prompts;
      if (!prompt || prompt.standing) continue;
      const move = prompt.legal[choice(prompt.legal.length)];
      made.push(await player.post(`${path}/moves`, { seat: prompt.seat, prompt: prompt.id, move }));
    }
  }

  const { moves, edition } = await client(url).get(`${path}/record`);
  expect(moves.filter((entry) => /^\d:/.test(entry)).length).toBeGreaterThan(made.length);
  expect(edition).toEqual(findGame('team-race').game.edition);
});
