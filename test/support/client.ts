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
  };
}

export async function guest(url: string, name = 'Ann') {
  return client(url, (await client(url).post('/api/guests', { name })).token);
}

/** A started game of Can't Stop. `players` holds the guests in seat order. */
export async function startedTable(url: string, names: string[], { bots = [], options } = {}) {
  const guests = await Promise.all(names.map((name) => guest(url, name)));
  const request = { game: 'cant-stop', players: names.length + bots.length, options, bots };
  const { id } = await guests[0].post('/api/tables', request);
  const path = `/api/tables/${id}`;
  for (const other of guests.slice(1)) await other.post(`${path}/join`);
  await guests[0].post(`${path}/start`);

  const { seats } = await client(url).get(path);
  const players = seats.map(({ name }) => guests[names.indexOf(name)]);

  /** Makes the next person's move: the one given, or a sensible one. */
  async function move(text?: string) {
    const [seat] = (await client(url).get(path)).waitingFor;
    if (!players[seat - 1]) return undefined;
    const { view, prompts } = await players[seat - 1].get(path);
    const [{ id: prompt, legal }] = prompts;
    const question = { bot: 'rule-of-28', seat, view, legal };
    const request = {
      seat,
      prompt,
      move: text ?? answerAsBot(findGame('cant-stop'), question, seededRandom(1)),
    };
    return { request, ...(await players[seat - 1].post(`${path}/moves`, request)) };
  }

  async function finish() {
    while (!(await client(url).get(path)).over) await move();
  }

  return { id, path, players, move, finish };
}
