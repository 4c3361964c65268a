// What stays in memory of tables that everyone has left in the middle of a game.
import { setTimeout as sleep } from 'node:timers/promises';
import { tellProgress } from '../../figures.js';
import { startRig } from '../rig.js';

const TABLES_AT_ONCE = 50;
const MOVES_EACH = 4;
/**
 * The server may look at a table once more after two minutes, to call the player whose turn it is.
 * It sweeps every 30 s, and drops a table at the second sweep after its last use.
 */
const PUT_AWAY_MS = 185_000;

async function leaveTables(rig, count) {
  tellProgress(`parlour, leaving ${count} tables idle`);
  for (let left = count; left > 0; left -= TABLES_AT_ONCE) {
    await rig.play({ tables: Math.min(left, TABLES_AT_ONCE), movesEach: MOVES_EACH });
    await rig.leave();
  }
}

/** It has run all the same code, on games that are over. */
async function warmServer() {
  const rig = await startRig('parlour');
  await rig.play({ tables: 100 });
  await rig.leave();
  return rig;
}

/**
 * Returns the function that ends the measurement. Both servers sleep until then, and are weighed at
 * the same age, since V8 throws away code that has not run for a while.
 */
export async function startIdling(tables) {
  const [empty, full] = [await warmServer(), await warmServer()];
  await leaveTables(full, tables);
  const putAwayAt = performance.now() + PUT_AWAY_MS;

  return async () => {
    await sleep(Math.max(0, putAwayAt - performance.now()));
    const [without, withTables] = await Promise.all([empty.memory(), full.memory()]);
    await Promise.all([empty.stop(), full.stop()]);
    return { tables, emptyHeap: without.heap, heap: withTables.heap };
  };
}
