import { describe, expect, test } from 'vitest';
import { client, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { eavesdropper } from '../support/wiretap.ts';

const game = 'gangsters-dilemma';
const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus'];

const GUESSES = ['visit 1', 'visit 2', 'patrol 1 2', 'talk', 'silent', 'bribe', 'nonsense'];

/** Reads the table, and tries out guesses at the keeper's answers, in every way there is. */
async function pry(observer, path, keeper) {
  const { http, reconnect, moveBySocket } = observer;
  await http.get(path);
  expect((await http.send('GET', `${path}/record`)).status).toBe(409);
  await http.send('POST', `${path}/rematch`, {});
  await reconnect();

  const guesses = [1, 2, 3].flatMap((prompt) =>
    GUESSES.map((move) => ({ seat: keeper, prompt, move })),
  );
  const own = (await http.get(path)).prompts.map(({ seat, id }) => ({
    seat,
    prompt: id,
    move: 'pass',
  }));
  for (const request of [...guesses, ...own]) {
    expect((await http.send('POST', `${path}/moves`, request)).body).toHaveProperty('error');
    expect(await moveBySocket(request)).toHaveProperty('error');
  }
}

/** What a spectator and each other seat have received, just before the reveal and just after. */
async function overhear({ before, between, last }, secret) {
  const { url, port } = await riggedServer();
  const table = await startedTable(url, NAMES.slice(0, 5), { game });
  const keeper = parseInt(secret);
  const tokens = [
    undefined,
    ...table.players.filter((_, at) => at + 1 !== keeper).map(({ token }) => token),
  ];
  const observers = await Promise.all(tokens.map((token) => eavesdropper(port, table.id, token)));
  const play = async (...entries) => {
    await table.play(...entries);
    const { version } = await client(url).get(table.path);
    for (const observer of observers) await observer.hasReached(version);
    return observers.map(({ bytes }) => bytes());
  };

  await play(...before, secret);
  await Promise.all(observers.map((observer) => pry(observer, table.path, keeper)));
  return { hidden: await play(...between), revealed: await play(last) };
}

// Seat 1 is the first cop and seat 2 the second. The first round gives seat 3 the price of a bribe.
const TO_TWO_ROOMS = [
  ...['1: patrol 5 6', '2: visit 1', '3: visit 2', '4: visit 1', '5: visit 1'],
  ...['1: visit 3', '2: patrol 3 4', '3: visit 3', '4: visit 4', '5: visit 4'],
];

describe('until the reveal, every byte is the same whatever is chosen for', () => {
  test.each([
    {
      name: "a gangster's plan",
      secrets: ['2: visit 1', '2: visit 5'],
      before: ['1: patrol 1 2'],
      between: ['3: visit 1', '4: visit 3'],
      last: '5: visit 3',
    },
    {
      name: "the cop's plan",
      secrets: ['1: patrol 1 2', '1: patrol 3 6'],
      before: ['2: visit 1'],
      between: ['3: visit 1', '4: visit 3'],
      last: '5: visit 3',
    },
    {
      name: 'an answer, even with its own room finished',
      secrets: ['3: talk', '3: silent', '3: bribe'],
      before: TO_TWO_ROOMS,
      between: ['1: silent', '4: talk'],
      last: '5: silent',
    },
  ])('$name', async ({ secrets: [first, ...others], ...script }) => {
    const one = await overhear(script, first);
    for (const streams of one.hidden) {
      expect(streams).toEqual([
        expect.stringMatching(/"hidden"[^]*"error"/),
        expect.stringMatching(/\["table",[^]*\["step",/),
        expect.stringMatching(/\["table",[^]*"error"[^]*\["step",/),
      ]);
    }
    for (const secret of others) {
      const other = await overhear(script, secret);
      expect(other.hidden).toEqual(one.hidden);
      other.revealed.forEach((streams, at) => expect(streams).not.toEqual(one.revealed[at]));
    }
  });
});

test("a running game's record is given to nobody, and a finished one's to anybody", async () => {
  const { url } = await riggedServer();
  const table = await startedTable(url, NAMES.slice(0, 3), { game });
  await table.play('2: visit 4');
  for (const asker of [client(url), ...table.players]) {
    const { status, body } = await asker.send('GET', `${table.path}/record`);
    expect([status, body.error.code]).toEqual([409, 'not-over']);
  }
  await table.finish();
  expect((await client(url).get(`${table.path}/record`)).moves).toContain('2: visit 4');
});

test.each(['HTTP', 'sockets'])(
  'seven choices sent at once over %s all land, twice over',
  async (way) => {
    const { url, port } = await riggedServer();
    const { id, path, players } = await startedTable(url, NAMES, { game });
    const seats = await Promise.all(players.map(({ token }) => eavesdropper(port, id, token)));
    const { version } = await client(url).get(path);

    const send = ({ http, moveBySocket }, at) => {
      const request = {
        seat: at + 1,
        prompt: 1,
        move: at === 0 ? 'patrol 1 2' : `visit ${1 + (at % 3)}`,
      };
      return way === 'HTTP' ? http.post(`${path}/moves`, request) : moveBySocket(request);
    };
    const answers = await Promise.all([...seats.map(send), ...seats.map(send)]);

    expect(answers.slice(7)).toEqual(answers.slice(0, 7));
    const steps = answers.slice(7).map((answer) => answer.version - version);
    expect(steps.toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(await client(url).get(path)).toMatchObject({
      view: { plans: [[1, 2], [2], [3], [1], [2], [3], [1]] },
      waitingFor: [2, 4, 5, 7],
    });
  },
);
