// Whether a move costs more late in a long game. Players who never stop keep the same mix of moves
// for ever, so early and late differ only in how much has gone before.
import { medians } from '../../figures.js';
import { withRig } from '../rig.js';

/** About the length of a game between random players. */
const USUAL_MOVES = 175;

export const measureLongGame = ({ tables: [tables], rounds, profile }) =>
  withRig('parlour', { profile }, async (rig) => {
    const play = (group, movesEach, name) =>
      rig.play({ group, tables, movesEach, name, neverStop: true });
    const cpuOf = async (group) => (await play(group, USUAL_MOVES, group)).figures.cpuPerMove;

    await play('late', 10 * USUAL_MOVES);
    const results = [];
    for (let round = 0; round < rounds; round++) {
      results.push({ early: await cpuOf('early'), late: await cpuOf('late') });
      await rig.leave('early');
    }
    return medians(results);
  });
