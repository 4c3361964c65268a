import { once } from 'node:events';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GUEST_ALLOWANCE, VISITORS_ALLOWANCE } from '../../src/server/talk/talk.ts';
import { HISTORY_LENGTH, MAX_TEXT_LENGTH } from '../../src/table/talk/messages.ts';
import { serverProcess } from '../support/cli.ts';
import { client, guest, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { eavesdropper } from '../support/wiretap.ts';

const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan'];
const RACE = { game: 'team-race', standing: false };

const refusal = (status, code, message = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(message) } },
});

/** Stops the date, which the server shares. Returns a function that moves it on. */
function stopTheDate() {
  vi.useFakeTimers({ toFake: ['Date'], now: 1_800_000_000_000 });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}

function connect(url, auth, token?) {
  const socket = io(`${url}/talk`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth,
    extraHeaders: token ? { authorization: `Bearer ${token}` } : {},
  });
  onTestFinished(() => void socket.disconnect());
  return socket;
}

/** Keeps what a browser would show, and every packet that it has been sent. */
async function listen(url, table, who?, isPublic = false) {
  const socket = connect(url, { table, isPublic }, who?.token);
  const ear = {
    packets: [],
    now: undefined,
    texts: () => ear.now.messages.map(({ text }) => text),
  };
  socket.io.engine.on('data', (packet) => ear.packets.push(packet));
  socket.on('conversation', (conversation) => (ear.now = conversation));
  socket.on('message', (message) => ear.now.messages.push(message));
  await once(socket, 'conversation');
  return ear;
}

const talkAt = (id) => {
  const path = `/api/tables/${id}/talk`;
  return {
    say: (who, text, more = {}) => who.post(path, { text, ...more }),
    attempt: (who, body) => who.send('POST', path, body),
    read: (who) => who.get(path),
    texts: async (who) => (await who.get(path)).messages.map(({ text }) => text),
    mute: (who, speaker, muted = true) => who.send('PUT', `${path}/mute`, { speaker, muted }),
  };
};

/** `ann`, `bob`, `cleo` and `dan` are by seat, so in a race Ann and Cleo are a team. */
async function started(settings?) {
  const server = await riggedServer();
  const table = await startedTable(server.url, NAMES, settings);
  const [ann, bob, cleo, dan] = table.players;
  const watcher = await guest(server.url, 'Wes');
  const ear = (who?, isPublic?) => listen(server.url, table.id, who, isPublic);
  return { ...server, ...table, ...talkAt(table.id), ann, bob, cleo, dan, watcher, ear };
}

async function lobby(settings) {
  const { url } = await riggedServer();
  const [ann, bob, cleo, dan] = await Promise.all(NAMES.map((name) => guest(url, name)));
  const { id } = await ann.post('/api/tables', { players: 4, ...settings });
  const ear = (who?) => listen(url, id, who);
  return { ...talkAt(id), path: `/api/tables/${id}`, ann, bob, cleo, dan, ear };
}

test('a change of turn does not send the conversation again', async () => {
  const { ann, bob, path, say, ear, move } = await started();
  const bobs = await ear(bob);
  while ((await ann.get(path)).waitingFor[0] === 1) await move();
  await say(ann, 'Your go');
  await expect.poll(bobs.texts).toEqual(['Your go']);
  expect(bobs.packets.filter((packet) => packet.includes('"conversation"'))).toHaveLength(1);
});

test('a message reaches the table as it was typed, and leaves its version alone', async () => {
  const { ann, bob, path, say, read, ear } = await started();
  const [bobs, { version }] = [await ear(bob), await bob.get(path)];
  const text = '<b>$t(title)</b> {{name}} 你好 👩‍👧';
  const message = await say(ann, `  ${text} `);

  const { pawn } = (await ann.get(path)).seats[0];
  expect(message).toMatchObject({ text, channel: 'table', speaker: { name: 'Ann' }, pawn });
  await expect.poll(() => bobs.now.messages).toEqual([message]);
  expect(await read(bob)).toEqual(bobs.now);
  expect((await read(ann)).you).toBe(message.speaker.id);
  expect((await bob.get(path)).version).toBe(version);
});

test('messages and mutes survive a crash', async () => {
  const server = await serverProcess();
  const { id, path, players } = await startedTable(server.url, ['Ann', 'Bob']);
  const { say, read, mute } = talkAt(id);
  const hostAt = (await players[0].get(path)).seats.findIndex(({ host }) => host);
  const { speaker } = await say(players[1 - hostAt], 'Until tomorrow');
  await mute(players[hostAt], speaker.id);
  const { url } = await server.restart();
  expect(await read(client(url))).toMatchObject({
    messages: [{ text: 'Until tomorrow' }],
    muted: [speaker],
  });
});

describe('spectators', () => {
  test('hear the table and each other during a game, and no player or TV hears them', async () => {
    const { url, ann, watcher, say, attempt, texts, ear } = await started(RACE);
    const ears = [await ear(ann), await ear(watcher, true), await ear(ann, true), await ear()];
    expect(await say(watcher, 'Psst')).toMatchObject({ channel: 'spectators', pawn: null });
    expect((await attempt(watcher, { reaction: 'gasp' })).body.channel).toBe('spectators');
    for (const [who, channel] of [
      [watcher, 'table'],
      [watcher, 'team'],
      [ann, 'spectators'],
    ]) {
      const answer = await attempt(who, { text: 'Hi', channel });
      expect(answer).toMatchObject(refusal(403, 'channel-closed'));
    }
    await say(ann, 'Ours', { channel: 'team' });
    await say(ann, 'Hello');

    const everything = ['Psst', undefined, 'Hello'];
    await expect
      .poll(() => ears.map(({ texts }) => texts()))
      .toEqual([['Ours', 'Hello'], ['Hello'], ['Hello'], everything]);
    expect(await texts(client(url))).toEqual(everything);
    expect(await texts(ann)).toEqual(['Ours', 'Hello']);
  });

  test('talk to all once it is over, and what they said before stays theirs', async () => {
    const { ann, players, watcher, path, say, texts, ear } = await started();
    const watchers = await ear(watcher);
    await say(watcher, 'Psst');
    for (const player of players) await player.put(`${path}/abandon`, { agrees: true });
    await expect.poll(() => watchers.now.channels).toEqual(['table']);
    expect(await say(watcher, 'Pity')).toMatchObject({ channel: 'table', pawn: null });
    expect(await texts(ann)).toEqual(['Pity']);
  });

  test('include someone whom the host has removed from the lobby', async () => {
    const { ann, bob, path, say, ear } = await lobby({ game: 'cant-stop' });
    const anns = await ear(ann);
    const pawns = () => anns.now.messages.map(({ pawn }) => pawn);
    await say(bob, 'May I?');
    await expect.poll(pawns).toEqual([null]);
    await bob.post(`${path}/join`);
    await expect.poll(pawns).toEqual([1]);
    await ann.post(`${path}/seats/2/remove`);
    await expect.poll(pawns).toEqual([null]);
  });
});

describe('a team channel', () => {
  test('opens at the start, for the team that someone has swapped into', async () => {
    const { ann, bob, cleo, dan, path, say, attempt, texts, ear } = await lobby(RACE);
    for (const other of [bob, cleo, dan]) await other.post(`${path}/join`);
    const [bobs, cleos] = [await ear(bob), await ear(cleo)];
    const early = await attempt(ann, { text: 'Early', channel: 'team' });
    expect(early).toMatchObject(refusal(403, 'channel-closed'));

    await ann.post(`${path}/swap`, { seats: [2, 3] });
    await ann.post(`${path}/start`);
    await say(ann, 'Ours', { channel: 'team' });
    await say(ann, 'Hello');
    await expect.poll(() => [bobs.texts(), cleos.texts()]).toEqual([['Ours', 'Hello'], ['Hello']]);
    expect(bobs.now.channels).toEqual(['table', 'team']);
    expect(await texts(dan)).toEqual(['Hello']);
  });

  test('goes with a seat that is handed to a new guest', async () => {
    const { players, watcher, path, say, attempt, ear } = await started(RACE);
    const hostAt = (await watcher.get(path)).seats.findIndex(({ host }) => host);
    const [host, mateAt] = [players[hostAt], (hostAt + 2) % 4];
    const [olds, news] = [await ear(players[mateAt]), await ear(watcher)];
    await say(host, 'Before', { channel: 'team' });
    await say(watcher, 'Psst');

    await watcher.post(`${path}/claim`, await host.post(`${path}/seats/${mateAt + 1}/offer`));
    await say(host, 'After', { channel: 'team' });
    await say(host, 'Hello');
    await expect
      .poll(() => [olds.texts(), news.texts()])
      .toEqual([
        ['Psst', 'Hello'],
        ['Before', 'After', 'Hello'],
      ]);
    const late = await attempt(players[mateAt], { text: 'Hi', channel: 'team' });
    expect(late).toMatchObject(refusal(403, 'channel-closed'));
  });

  test('is closed to a device with seats in two teams, which says who is speaking', async () => {
    const { ann, bob, cleo, path, say, attempt, read } = await lobby(RACE);
    await ann.post(`${path}/locals`, { name: 'Kid' });
    for (const other of [bob, cleo]) await other.post(`${path}/join`);
    await ann.post(`${path}/start`);
    for (const other of [bob, cleo]) await say(other, 'Ours', { channel: 'team' });
    expect(await read(ann)).toMatchObject({ channels: ['table'], messages: [] });
    const toTeam = await attempt(ann, { text: 'Hi', channel: 'team' });
    expect(toTeam).toMatchObject(refusal(403, 'channel-closed'));

    const seat = (await ann.get(path)).seats.findIndex(({ local }) => local) + 1;
    expect(await say(ann, 'Hi', { seat })).toMatchObject({ speaker: { name: 'Kid' }, pawn: 1 });
    expect(await say(ann, 'Hi')).toMatchObject({ speaker: { name: 'Ann' }, pawn: 0 });
    expect(await attempt(bob, { text: 'Hi', seat })).toMatchObject(refusal(403, 'not-your-seat'));
  });

  test('does not exist in a game without teams', async () => {
    const { ann, read } = await started();
    expect((await read(ann)).channels).toEqual(['table']);
  });

  /** Random ids differ between runs. Each is numbered as it first appears, so repeats still show. */
  function withIdsNumbered(bytes) {
    const seen = [];
    const random = /(?<=")([\da-f]{16}|[\da-f]{8}-[\da-f-]{27}|(?<="sid":")[\w-]{20})(?=")/g;
    return bytes.replace(random, (id) => (seen.includes(id) || seen.push(id), seen.indexOf(id)));
  }

  /** All that a rival, a spectator, a stranger, a TV and lastly a team-mate are sent. */
  async function overhear(teamMessages) {
    const wait = stopTheDate();
    const { id, port, path, ann, bob, cleo, watcher, say, ear } = await started(RACE);
    const readers = [[bob], [watcher], [], [ann, true], [cleo]];
    const ears = await Promise.all(readers.map((reader) => ear(...reader)));
    const taps = [];
    for (const [who, isPublic] of readers) {
      taps.push(await eavesdropper(port, id, isPublic ? undefined : who?.token));
    }

    await say(ann, 'Good luck');
    await say(bob, 'Theirs', { channel: 'team' });
    for (let count = 0; count <= HISTORY_LENGTH; count++) {
      wait(1);
      if (count < teamMessages) await say(ann, `Plan ${count}`, { channel: 'team' });
    }
    for (const { http } of taps) {
      await http.send('POST', `${path}/talk`, { text: 'Anyone there?' });
      await http.send('POST', `${path}/talk`, { text: 'Let me in', channel: 'team', seat: 1 });
      await http.get(`${path}/talk`);
      await http.get(path);
    }
    const later = await Promise.all(readers.map((reader) => ear(...reader)));
    await say(bob, 'The end');
    for (const { texts } of [...ears, ...later]) await expect.poll(texts).toContain('The end');
    return readers.map((_, at) =>
      withIdsNumbered([...taps[at].bytes(), ...ears[at].packets, ...later[at].packets].join('\n')),
    );
  }

  test('changes no byte that others get, even by filling its history', async () => {
    const [silent, talkative] = [await overhear(0), await overhear(HISTORY_LENGTH + 1)];
    expect(talkative.pop()).toContain('Plan 0');
    expect(silent.pop()).not.toContain('Plan 0');
    expect(talkative).toEqual(silent);
  }, 60_000);
});

test('a saying must be one that the game lists, with values that it lists', async () => {
  const { ann, attempt } = await started({ game: 'gangsters-dilemma' });
  for (const saying of [{ key: 'sayings.visit', values: { place: 6 } }, { key: 'general.hello' }]) {
    expect((await attempt(ann, { saying })).body.saying).toEqual(saying);
  }
  for (const [key, values, code, cause] of [
    ['title', {}, 'bad-saying', 'no saying "title"'],
    ['sayings.place', {}, 'bad-saying', 'no saying'],
    ['sayings.place.1', {}, 'bad-saying', 'no saying'],
    ['sayings.constructor', {}, 'bad-saying', 'no saying'],
    ['team-race:sayings.pushMe', {}, 'bad-saying', 'no saying'],
    ['general.nothing', {}, 'bad-saying', 'no saying'],
    ['sayings.visit', {}, 'bad-saying', 'needs "place", one of 1, 2, 3, 4, 5, 6'],
    ['sayings.visit', { place: 7 }, 'bad-saying', 'needs "place"'],
    ['sayings.deal', { count: 2 }, 'bad-saying', 'takes no value "count"'],
    ['sayings.visit', { place: '$t(title)' }, 'bad-request', 'saying.values.place'],
    ['sayings.visit', { place: { key: 'title' } }, 'bad-request', 'saying.values.place'],
  ]) {
    const answer = await attempt(ann, { saying: { key, values } });
    expect(answer, key).toMatchObject(refusal(400, code, cause));
  }
});

test('a saying can name only a seat, and none before the order is drawn', async () => {
  const stop = (player) => ({ saying: { key: 'sayings.stop', values: { player } } });
  const [running, waiting] = [await started(RACE), await lobby(RACE)];
  expect((await running.attempt(running.ann, stop(4))).status).toBe(200);
  expect(await running.attempt(running.ann, stop(5))).toMatchObject(refusal(400, 'bad-saying'));
  expect(await waiting.attempt(waiting.ann, stop(1))).toMatchObject(refusal(409, 'not-started'));
});

test('bad input is refused with its cause', async () => {
  const { url, ann, say, attempt, texts } = await started();
  for (const [body, cause] of [
    [{ text: '字'.repeat(MAX_TEXT_LENGTH + 1) }, 'at most 300 characters'],
    [{ text: ' \u200b ' }, 'visible character'],
    [{ text: 'a\nb' }, 'no control characters'],
    [{ text: 'a\u202eb' }, 'no control characters'],
    [{ text: 'a\ud800' }, 'no control characters'],
    [{}, 'exactly one'],
    [{ text: 'Hi', reaction: 'cry' }, 'exactly one'],
    [{ reaction: 'shrug' }, 'reaction'],
    [{ text: 'Hi', to: 'Bob' }, 'unknown field "to"'],
  ]) {
    expect(await attempt(ann, body), cause).toMatchObject(refusal(400, 'bad-request', cause));
  }
  expect(await attempt(client(url), { text: 'Hi' })).toMatchObject(refusal(401, 'no-token'));
  const nowhere = await talkAt('nothing').attempt(ann, { text: 'Hi' });
  expect(nowhere).toMatchObject(refusal(404, 'no-such-table'));
  const [{ error }] = await once(connect(url, { table: 'nothing' }), 'refused');
  expect(error.code).toBe('no-such-table');

  const longest = '🎲'.repeat(MAX_TEXT_LENGTH);
  await say(ann, longest);
  expect(await texts(ann)).toEqual([longest]);
});

describe('limits', () => {
  test('a guest who floods is told when to return, and nobody else waits', async () => {
    const wait = stopTheDate();
    const { ann, bob, say, attempt } = await started();
    for (let count = 0; count < GUEST_ALLOWANCE.burst; count++) await say(ann, 'Hi');
    const answer = await attempt(ann, { reaction: 'cry' });
    expect(answer).toMatchObject(refusal(429, 'too-fast', '15 messages'));
    expect((await attempt(bob, { text: 'Hush' })).status).toBe(200);
    wait(Number(answer.headers.get('retry-after')));
    expect((await attempt(ann, { text: 'Sorry' })).status).toBe(200);
  });

  test('visitors share one allowance, which leaves the players theirs', async () => {
    stopTheDate();
    const { url, ann, watcher, say, attempt } = await started();
    for (let count = 0; count < VISITORS_ALLOWANCE.burst; count++)
      await say(await guest(url), 'Hi');
    expect(await attempt(watcher, { text: 'Hi' })).toMatchObject(refusal(429, 'too-fast'));
    expect((await attempt(ann, { text: 'Hi' })).status).toBe(200);
  });

  test('a reader gets the latest messages, in order', async () => {
    const wait = stopTheDate();
    const { ann, say, texts } = await started();
    const sent = Array.from({ length: HISTORY_LENGTH + 2 }, (_, count) => String(count));
    for (const text of sent) {
      wait(1);
      await say(ann, text);
    }
    expect(await texts(ann)).toEqual(sent.slice(2));
  }, 60_000);
});

test('the host can mute someone for the table and undo it, but not for their team', async () => {
  const { players, watcher, path, say, attempt, mute, ear } = await started(RACE);
  const hostAt = (await watcher.get(path)).seats.findIndex(({ host }) => host);
  const [host, rival] = [players[hostAt], players[(hostAt + 1) % 4]];
  const rivals = await ear(rival);
  const { speaker } = await say(rival, 'Boo');
  expect(await mute(rival, speaker.id)).toMatchObject(refusal(403, 'not-host'));
  const unheard = (await say(watcher, 'Psst')).speaker;
  expect(await mute(host, unheard.id)).toMatchObject(refusal(404, 'no-such-speaker'));

  await mute(host, speaker.id);
  await expect.poll(() => rivals.now.muted).toEqual([speaker]);
  for (const body of [{ text: 'Boo' }, { reaction: 'laugh' }]) {
    expect(await attempt(rival, body)).toMatchObject(refusal(403, 'muted'));
  }
  expect((await attempt(rival, { text: 'Ours', channel: 'team' })).status).toBe(200);

  await mute(host, speaker.id, false);
  await expect.poll(() => rivals.now.muted).toEqual([]);
  expect((await attempt(rival, { text: 'Sorry' })).status).toBe(200);
});
