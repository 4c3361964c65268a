import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { OFFER_MS } from '../../src/table/commands/handover.ts';
import { HOST_GRACE_MS } from '../../src/table/host-watch.ts';
import { Tables } from '../../src/table/tables.ts';
import { ann, at, bob, cy, gathering, guests, listen, refused, setUp, wait } from './set-up.ts';

const [dee, eve] = guests.slice(3);
const cantStop = (players, more) => gathering({ game: 'cant-stop', players, ...more });
const hostAt = async ({ read }) => (await read()).seats.find((seat) => seat?.host)?.name;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

describe('leaving', () => {
  test('gives the seat to a bot and the role of host to a player', async () => {
    const { tables, id, ...table } = await cantStop(2);
    await tables.goAway(id, ann);
    await wait(0);
    expect(await table.read()).toMatchObject({
      waitingFor: [2],
      seats: [{ absence: 'left', host: false }, { host: true }],
    });
    await expect(tables.goAway(id, cy)).rejects.toEqual(refused('not-seated'));
  });

  test('stops the game once everyone has, until someone is back', async () => {
    const { tables, id, ...table } = await cantStop(2);
    await tables.goAway(id, bob);
    await tables.goAway(id, ann);
    await wait(1e9);
    expect((await table.read()).view.phase).toBe('start');
    await tables.comeBack(id, bob);
    await wait(0);
    expect(await table.read(bob)).toMatchObject({ prompts: [{ seat: 2 }] });
    expect(await hostAt(table)).toBe('B');
  });

  test('and coming back while the bot thinks leaves the move to the person', async () => {
    const { services, id } = await cantStop(2);
    let answer;
    const askBot = () => new Promise((resolve) => (answer = resolve));
    const tables = new Tables({ ...services, askBot });
    await tables.goAway(id, ann);
    await tables.comeBack(id, ann);
    answer('roll');
    await wait(0);
    expect((await tables.read(id, ann)).prompts).toEqual([{ seat: 1, id: 1, legal: ['roll'] }]);
    expect(services.report).not.toHaveBeenCalled();
  });
});

describe('resigning', () => {
  test('ends a game for two, whose record can then be had', async () => {
    const { tables, id, ...table } = await cantStop(2);
    await table.play(ann, 'roll');
    await tables.resign(id, ann);
    await tables.resign(id, ann);
    expect(await table.read(ann)).toMatchObject({
      over: true,
      ending: 'resigned',
      winners: [2],
      waitingFor: [],
      prompts: [],
    });
    expect((await tables.record(id)).moves).toHaveLength(2);
    await expect(tables.resign(id, bob)).rejects.toEqual(refused('game-over'));
  });

  test('leaves the others to play on, and is for good', async () => {
    const { tables, id, ...table } = await cantStop(3);
    await tables.resign(id, ann);
    await tables.comeBack(id, ann);
    await wait(0);
    expect(await table.read()).toMatchObject({ over: false, waitingFor: [2] });
    expect((await table.read()).seats[0].absence).toBe('resigned');
    await tables.resign(id, cy);
    expect(await table.read()).toMatchObject({ over: true, winners: [2] });
  });

  test.each([
    [[], []],
    [['normal'], [2]],
    [['normal', 'normal'], []],
  ])('alone with the bots %j ends the game, won by %j', async (bots, winners) => {
    const { tables, id, read } = await cantStop(bots.length + 1, { bots });
    await tables.resign(id, ann);
    expect(await read()).toMatchObject({ over: true, winners });
  });

  test('loses for a team once all its people have', async () => {
    const { tables, id, read } = await gathering({ game: 'team-race', players: 4 });
    await tables.resign(id, bob);
    expect((await read()).over).toBe(false);
    await tables.resign(id, dee);
    expect(await read()).toMatchObject({ over: true, winners: [1, 3] });
  });
});

describe('abandoning', () => {
  test('takes everyone who is playing, and one "no" ends the vote', async () => {
    const { tables, id, read } = await cantStop(3);
    await tables.abandon(id, ann, true);
    await tables.abandon(id, cy, true);
    expect(await read()).toMatchObject({ over: false, abandoning: [1, 3] });
    await tables.abandon(id, bob, false);
    await tables.abandon(id, bob, true);
    await tables.abandon(id, ann, true);
    expect(await read()).toMatchObject({ over: false, abandoning: [2, 1] });
    await tables.goAway(id, cy);
    expect(await read()).toMatchObject({ over: true, ending: 'abandoned', winners: [], tally: [] });
  });

  test('is not for one player to decide while the other is only away, though two may', async () => {
    const { tables, id, read } = await cantStop(3);
    for (const seat of [2, 3]) await tables.handToBot(id, ann, seat);
    await tables.abandon(id, ann, true);
    expect((await read()).over).toBe(false);
    await tables.comeBack(id, bob);
    await tables.abandon(id, bob, true);
    expect((await read()).ending).toBe('abandoned');
  });

  test.each(['goAway', 'resign'])('loses the vote of someone who chooses to %s', async (leave) => {
    const { tables, id, read } = await cantStop(3);
    await tables.handToBot(id, ann, 3);
    await tables.abandon(id, bob, true);
    await tables[leave](id, bob);
    await tables.abandon(id, ann, true);
    expect(await read()).toMatchObject({ over: false, abandoning: [1] });
  });

  test('is not for someone who has resigned, or a spectator', async () => {
    const { tables, id } = await cantStop(3);
    await tables.resign(id, cy);
    await tables.abandon(id, ann, true);
    await expect(tables.abandon(id, cy, false)).rejects.toEqual(refused('bot-has-seat'));
    await expect(tables.abandon(id, dee, false)).rejects.toEqual(refused('not-seated'));
  });
});

describe('the host', () => {
  test("hands an absent player's seat to a bot, and nobody else's", async () => {
    const { tables, id, ...table } = await cantStop(3, { bots: ['normal'] });
    const stopWatching = await table.watch(bob);
    const handOver = (guest, seat) => tables.handToBot(id, guest, seat);
    await expect(handOver(ann, 2)).rejects.toEqual(refused('player-present'));
    await expect(handOver(ann, 3)).rejects.toEqual(refused('not-a-person'));
    await expect(handOver(ann, 4)).rejects.toEqual(refused('no-such-seat'));
    await expect(handOver(bob, 1)).rejects.toEqual(refused('not-host'));

    stopWatching();
    await wait(1e9);
    expect((await table.read()).seats[1].absence).toBeUndefined();
    await handOver(ann, 2);
    expect((await table.read()).seats[1].absence).toBe('host');
    expect(await table.news()).toEqual(['handed-to-bot B']);
  });

  test("can't take a script's seat, or a seat over days before its clock runs out", async () => {
    const { tables, id } = await cantStop(2, { hostMovesOn: undefined, standing: true });
    await expect(tables.handToBot(id, ann, 2)).rejects.toEqual(refused('no-stand-ins'));
    await expect(tables.offerSeat(id, ann, 2)).rejects.toEqual(refused('no-stand-ins'));

    const slow = await cantStop(2, { clock: { days: 3 } });
    await expect(slow.tables.handToBot(slow.id, ann, 2)).rejects.toEqual(refused('clock-decides'));
  });

  test('gives a seat with its standing answers, which outlast a restart', async () => {
    const request = { game: 'team-race', players: 4, standing: true };
    const { tables, services, id, read } = await gathering(request);
    const [[name, values]] = Object.entries(findGame('team-race').standing.settings);
    const chosen = await tables.changeSettings(id, bob, { [name]: values[1] });
    await tables.claimSeat(id, eve, await tables.offerSeat(id, ann, 2));
    expect((await read(eve)).standing).toEqual(chosen);

    const changed = await tables.changeSettings(id, eve, { [name]: values[0] });
    expect((await new Tables(services).read(id, eve)).standing).toEqual(changed);
  });

  test('gives a seat to a new guest, once, and the old one sees no more of it', async () => {
    const { tables, id, ...table } = await gathering({ game: 'gangsters-dilemma', players: 3 });
    await table.play(bob, 'visit 2');
    const { view } = await table.read(bob);
    const key = await tables.offerSeat(id, ann, 2);
    const heard = await listen(tables, id, bob, { isLooking: false });

    await expect(tables.claimSeat(id, dee, 'guess')).rejects.toEqual(refused('no-such-offer'));
    await expect(tables.claimSeat(id, ann, key)).rejects.toEqual(refused('already-seated'));
    await tables.claimSeat(id, dee, key);
    await expect(tables.claimSeat(id, eve, key)).rejects.toEqual(refused('no-such-offer'));

    expect(await table.read(dee)).toMatchObject({
      view,
      seats: [{}, { name: 'B', you: true }, {}],
    });
    expect(JSON.parse(heard.at(-1))[0]).toEqual(await table.read());
    expect(await table.news()).toEqual(['seat-offered B', 'seat-claimed B']);
    expect(await tables.listFor(bob, false)).toEqual([]);
    expect(await tables.listFor(dee, false)).toMatchObject([{ id }]);
    expect(heard.join()).not.toContain(key);
  });

  test("makes an offer that runs out, or that its player's return ends", async () => {
    const { tables, id, watch } = await cantStop(2);
    const stale = await tables.offerSeat(id, ann, 2);
    await wait(OFFER_MS + 1);
    await expect(tables.claimSeat(id, dee, stale)).rejects.toEqual(refused('no-such-offer'));

    const key = await tables.offerSeat(id, ann, 2);
    await watch(bob);
    await expect(tables.claimSeat(id, dee, key)).rejects.toEqual(refused('player-present'));
  });

  test('makes an offer that ends when its player moves', async () => {
    const { tables, id, play } = await gathering({ game: 'gangsters-dilemma', players: 3 });
    const key = await tables.offerSeat(id, ann, 2);
    await play(bob);
    await expect(tables.claimSeat(id, dee, key)).rejects.toEqual(refused('no-such-offer'));
  });

  test('removes a player from the lobby, and the table is told', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 3 });
    for (const guest of [bob, cy]) await tables.join(id, guest);
    await expect(tables.remove(id, bob, 3)).rejects.toEqual(refused('not-host'));
    await tables.remove(id, ann, 2);
    expect(await tables.read(id)).toMatchObject({
      seats: [{ name: 'A' }, null, { name: 'C' }],
      notices: [{ type: 'removed', name: 'B', host: 'A' }],
    });
  });
});

describe("the host's role", () => {
  async function lobby(hostMovesOn) {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 2, hostMovesOn });
    await tables.join(id, bob);
    return at(tables, id);
  }

  test('moves on once someone has waited long enough for them', async () => {
    const table = await lobby(true);
    await wait(1e9);
    await table.watch(bob);
    await wait(HOST_GRACE_MS - 1);
    (await table.watch(ann))();
    await wait(HOST_GRACE_MS - 1);
    expect(await hostAt(table)).toBe('A');
    await wait(1);
    expect(await hostAt(table)).toBe('B');
    expect(await table.news()).toEqual(['new-host B']);
  });

  test("stays with a script, which has no socket and hasn't asked for that", async () => {
    const table = await lobby(undefined);
    await table.watch(bob);
    await wait(1e9);
    expect(await hostAt(table)).toBe('A');
  });

  test('stays with a locked phone for as long as the game does not wait for it', async () => {
    const table = await cantStop(2);
    await table.watch(bob);
    while ((await table.read()).view.seat === 1) await table.play(ann);
    await wait(1e9);
    expect(await hostAt(table)).toBe('A');
    while ((await table.read()).view.seat === 2) await table.play(bob);
    await wait(HOST_GRACE_MS);
    expect(await hostAt(table)).toBe('B');
  });

  test('moves on from a host who paused the clocks and went', async () => {
    const { tables, id, ...table } = await cantStop(2, { clock: { seconds: 30 } });
    await tables.pause(id, ann, true);
    await table.watch(bob);
    await wait(HOST_GRACE_MS);
    await tables.pause(id, bob, false);
    expect(await table.news()).toEqual(['paused A', 'new-host B', 'resumed B']);
  });
});
