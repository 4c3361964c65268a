import { onTestFinished } from 'vitest';
// The built server, since its bots run in workers that need compiled code.
import { startServer } from '../../dist/server/server.js';
import { openSqlite } from '../../dist/server/store/sqlite.js';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { ROLLS } from '../../src/games/cant-stop/dice.ts';

/** A server in this process whose dice are seeded, or as `nextDice` says. The host starts. */
export async function riggedServer({ hostIsLast = false, fairDie, db, ...settings } = {}) {
  const seeded = seededRandom('rigged');
  const planned: number[] = [];
  const draws: number[] = [];
  const random = (limit) => {
    if (draws.length > 0) return draws.shift();
    if (limit === ROLLS.length) return planned.shift() ?? seeded(limit);
    const isDrawOfASeat = limit <= 7 && !(fairDie && limit === 6);
    if (isDrawOfASeat) return hostIsLast ? limit - 1 : 0;
    return seeded(limit);
  };

  db ??= await openSqlite(':memory:');
  const server = await startServer(db, { host: '127.0.0.1', port: 0, ...settings }, random);
  onTestFinished(() => server.close());

  const { port } = server.address;
  const nextDice = (...dice) =>
    planned.push(ROLLS.findIndex((roll) => String(roll) === String(dice.toSorted())));
  /** Whatever chance draws next, it takes the items at these places in its bags. */
  const nextDraws = (...indexes) => draws.push(...indexes);
  return { url: `http://127.0.0.1:${port}`, port, db, close: server.close, nextDice, nextDraws };
}
