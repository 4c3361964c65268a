// Bytes on the wire and in memory. Neither depends on time, so they may be measured on a busy machine.
import { mapValues } from '../../figures.js';
import { withRig } from '../rig.js';

const WHOLE_GAMES = 30;
const MOVES_BEFORE_WEIGHING = 50;

/** Whole games, since a message may grow as the board fills. */
export const measureBytes = (side) =>
  withRig(side, {}, async (rig) => (await rig.play({ tables: WHOLE_GAMES })).figures.bytesPerMove);

/** What the players add to a server that is already warm. */
export const measureMemory = (side, tables) =>
  withRig(side, {}, async (rig) => {
    await rig.play({ group: 'warm-up', tables: 100, movesEach: MOVES_BEFORE_WEIGHING });
    const before = await rig.memory();
    await rig.play({ tables, movesEach: MOVES_BEFORE_WEIGHING });
    return mapValues(await rig.memory(), (bytes, kind) => (bytes - before[kind]) / (2 * tables));
  });
