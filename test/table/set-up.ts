import { expect, vi } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { findGame } from '../../src/games/list.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { tableStore } from '../../src/server/store/table-store.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { answerAsCoach } from '../../src/table/coach-question.ts';
import { Tables } from '../../src/table/tables.ts';
import { ambushBox, teamAmbushBox } from '../support/ambush.ts';
import { onFileFinished } from '../support/file-ending.ts';

export const guests = [...'ABCDEFG'].map((name) => ({ id: `guest-${name}`, name }));
export const [ann, bob, cy] = guests;
const boxOf = (id) => [ambushBox, teamAmbushBox].find(({ game }) => game.id === id) ?? findGame(id);
export const SILENT = { table() {}, step() {}, company() {}, presence() {}, standing() {} };
export const refused = (code) => expect.objectContaining({ code });

export async function setUp(overrides = {}) {
  const db = await openSqlite(':memory:');
  const services = {
    store: tableStore(db),
    random: seededRandom('tables'),
    now: () => Date.now(),
    findGame: boxOf,
    askBot: async (question) => answerAsBot(boxOf(question.game), question, seededRandom(1)),
    askCoach: (question) => answerAsCoach(boxOf(question.game), question),
    report: vi.fn(),
    hasLoadedDice: 'random' in overrides,
    ...overrides,
  };
  const tables = new Tables(services);
  // A table's timers would run on into the next file, which may be winding a fake clock.
  onFileFinished(() => tables.cache.close());
  return { db, services, tables };
}

/** Starts a game, and returns its guests in seat order. */
export async function started(tables, game, players) {
  const id = await tables.open(ann, { game, players });
  for (const guest of guests.slice(1, players)) await tables.join(id, guest);
  await tables.start(id, ann);
  const { seats } = await tables.read(id, undefined);
  return { id, seated: seats.map((seat) => guests.find(({ name }) => name === seat.name)) };
}

export async function listen(tables, id, guest, { isLooking = true } = {}) {
  const heard = [];
  const note = (...message) => heard.push(JSON.stringify(message));
  const watcher = { ...SILENT, guest, table: note, step: note, company: note, standing: note };
  await tables.watch(id, watcher, isLooking);
  return heard;
}

/** A started game on a clock that the test winds. `seated` holds the guests in seat order. */
export async function gathering(request, people = request.players - (request.bots?.length ?? 0)) {
  const { tables, ...parts } = await setUp({ random: undrawn() });
  const id = await tables.open(ann, { hostMovesOn: true, ...request });
  for (const guest of guests.slice(1, people)) await tables.join(id, guest);
  await tables.start(id, ann);
  return { ...parts, tables, id, ...at(tables, id) };
}

/** Seeded, except that every draw of seats leaves the chairs in their order. */
function undrawn() {
  const seeded = seededRandom('tables');
  return (limit) => (limit <= 7 && limit !== 6 ? 0 : seeded(limit));
}

/** What a test does at one table. */
export function at(tables, id) {
  const read = (guest) => tables.read(id, guest);
  /** Makes a guest's next move, as a normal bot would if none is given. */
  async function play(guest, text) {
    const { game, view, views, prompts } = await read(guest);
    const [{ seat, id: prompt, legal }] = prompts;
    const question = { bot: 'normal', seat, view: views?.[seat] ?? view, legal };
    const move = text ?? answerAsBot(boxOf(game), question, seededRandom(prompt));
    await tables.move(id, guest, { seat, prompt, move });
  }
  return {
    read,
    play,
    watch: (guest) => tables.watch(id, { ...SILENT, guest }),
    news: async () => (await read()).notices.map(({ type, name }) => `${type} ${name}`),
    async finish() {
      while (!(await read()).over) {
        for (const guest of guests) {
          if ((await read(guest)).prompts.some(({ standing }) => !standing)) await play(guest);
        }
        await settle();
      }
    },
  };
}

/** Lets bots and commits run, without moving a fake clock. */
export async function settle(turns = 1) {
  for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
}

/** Moves a fake clock on, and lets all that falls due happen. */
export async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  await settle(100);
}
