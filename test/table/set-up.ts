import { expect, vi } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { findGame } from '../../src/games/list.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { tableStore } from '../../src/server/store/table-store.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { Tables } from '../../src/table/tables.ts';
import { ambushBox, teamAmbushBox } from '../support/ambush.ts';

export const guests = [...'ABCDEFG'].map((name) => ({ id: `guest-${name}`, name }));
export const [ann, bob, cy] = guests;
const boxOf = (id) => [ambushBox, teamAmbushBox].find(({ game }) => game.id === id) ?? findGame(id);
export const refused = (code) => expect.objectContaining({ code });

export async function setUp(overrides = {}) {
  const db = await openSqlite(':memory:');
  const services = {
    store: tableStore(db),
    random: seededRandom('tables'),
    now: () => Date.now(),
    findGame: boxOf,
    askBot: async (question) => answerAsBot(boxOf(question.game), question, seededRandom(1)),
    report: vi.fn(),
    ...overrides,
  };
  return { db, services, tables: new Tables(services) };
}

/** Starts a game, and returns its guests in seat order. */
export async function started(tables, game, players) {
  const id = await tables.open(ann, { game, players });
  for (const guest of guests.slice(1, players)) await tables.join(id, guest);
  await tables.start(id, ann);
  const { seats } = await tables.read(id, undefined);
  return { id, seated: seats.map((seat) => guests.find(({ name }) => name === seat.name)) };
}

export async function listen(tables, id, guest) {
  const heard = [];
  const note = (...message) => heard.push(JSON.stringify(message));
  await tables.watch(id, {
    guest,
    table: note,
    step: note,
    company: note,
    presence() {},
    standing: note,
  });
  return heard;
}
