import { seededRandom } from '../../src/engine/seeded-random.ts';
import { findGame } from '../../src/games/list.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';

/** The HTTP interface as a script would use it. With no token it is a spectator. */
export function client(url: string, token?: string) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(url + path, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  async function ok(method, path, body) {
    const answer = await send(method, path, body);
    if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  return {
    token,
    send,
    get: (path) => ok('GET', path),
    post: (path, body = {}) => ok('POST', path, body),
    put: (path, body) => ok('PUT', path, body),
    patch: (path, body) => ok('PATCH', path, body),
  };
}

export async function guest(url: string, name = 'Ann') {
  return client(url, (await client(url).post('/api/guests', { name })).token);
}

const SENSIBLE_BOTS = {
  'cant-stop': 'rule-of-28',
  'gangsters-dilemma': 'normal',
  'team-race': 'normal',
};

/** A started game. `players` holds the guests in seat order. */
export async function startedTable(
  url: string,
  names: string[],
  { game = 'cant-stop', bots = [], options, standing, clock, hints, edition } = {},
) {
  const guests = await Promise.all(names.map((name) => guest(url, name)));
  const request = { game, players: names.length + bots.length, options, bots, standing, clock };
  const { id } = await guests[0].post('/api/tables', {
    ...request,
    hints,
    edition,
    hostMovesOn: true,
  });
  const path = `/api/tables/${id}`;
  for (const other of guests.slice(1)) await other.post(`${path}/join`);
  await guests[0].post(`${path}/start`);

  const { seats } = await client(url).get(path);
  const players = seats.map(({ name }) => guests[names.indexOf(name)]);

  const choice = seededRandom(1);

  /** Makes the next person's move: the one given, or a sensible one. */
  async function move(text?: string) {
    const [seat] = (await client(url).get(path)).waitingFor;
    if (!players[seat - 1]) return undefined;
    const { view, prompts } = await players[seat - 1].get(path);
    const [{ id: prompt, legal }] = prompts;
    const question = { bot: SENSIBLE_BOTS[game], seat, view, legal };
    const request = {
      seat,
      prompt,
      move: text ?? answerAsBot(findGame(game), question, choice),
    };
    return { request, ...(await players[seat - 1].post(`${path}/moves`, request)) };
  }

  /** Plays entries of a record, such as `2: visit 3`. */
  async function play(...entries: string[]) {
    for (const entry of entries) {
      const [seat, move] = entry.split(': ');
      const [{ id: prompt }] = (await players[seat - 1].get(path)).prompts;
      await players[seat - 1].post(`${path}/moves`, { seat: Number(seat), prompt, move });
    }
  }

  async function finish() {
    while (!(await client(url).get(path)).over) await move();
  }

  return { id, path, players, move, play, finish };
}
