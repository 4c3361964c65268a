// A server of the script's own, with guests who play through its API.
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { findGame } from '../../dist/games/list.js';
import { startServer } from '../../dist/server/server.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { answerAsBot } from '../../dist/table/bot-question.js';

export const SITE = 'http://parlour.test';

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Mei', 'Nils'];

export async function openParlour({ seed }) {
  const dice = seed && seededRandom(seed);
  const db = await openSqlite(':memory:');
  const server = await startServer(db, { host: '127.0.0.1', port: 0, publicUrl: SITE }, dice);
  const { port } = server.address;

  const client = (token) => async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/api${path}`, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };

  /** New guests, so that no screen shows the games of another. */
  async function friends(count) {
    const guests = [];
    for (const name of NAMES.slice(0, count)) {
      const { token } = await client()('/guests', { name });
      guests.push({ name, token, ask: client(token) });
    }
    return guests;
  }

  return { port, friends, close: () => server.close() };
}

/** A lobby with these guests in it. The first is its host. */
export async function lobbyOf(guests, game, settings = {}) {
  const [host, ...others] = guests;
  const { id } = await host.ask('/tables', { game, players: guests.length, ...settings });
  const path = `/tables/${id}`;
  for (const guest of others) await guest.ask(`${path}/join`, {});
  return { id, path, game, guests, host };
}

export async function gameOf(guests, game, settings) {
  const table = await lobbyOf(guests, game, settings);
  await table.host.ask(`${table.path}/start`, {});
  return table;
}

/**
 * Plays as a bot would, until `isWanted` likes what a player is asked. Returns that player,
 * or `undefined` if the game ends first.
 */
export async function playUntil(
  { path, game, guests, host },
  isWanted = () => false,
  bot = 'normal',
) {
  const random = seededRandom(game);
  for (let made = 0; ; made++) {
    const { over, seats, waitingFor } = await host.ask(path);
    if (over) return undefined;
    const guest = guests.find(({ name }) => name === seats[waitingFor[0] - 1].name);
    const { view, prompts } = await guest.ask(path);
    const [{ seat, id, legal }] = prompts;
    if (isWanted({ made, legal, view, seat })) return guest;
    const move = await answerAsBot(findGame(game), { bot, seat, view, legal }, random);
    await guest.ask(`${path}/moves`, { seat, prompt: id, move });
  }
}
