// The players of one side, in named groups of tables.
import { answerCalls } from '../processes.js';
import { Group } from './load/group.js';
import { playSpell } from './load/spell.js';
import { importSide } from './sides.js';

const groups = new Map();
let newGroup;

answerCalls({
  /** `hosts` has an address for each of a table's two players. */
  async aim(side, hosts) {
    const { openTable } = await importSide(side, 'client');
    newGroup = (name) => new Group(name, (heard) => openTable(hosts, heard));
  },

  /** Replaces the group's finished tables, and opens more until it has this many. */
  fill(name, size) {
    if (!groups.has(name)) groups.set(name, newGroup(name));
    return groups.get(name).fill(size);
  },

  play: (name, plan) => playSpell(groups.get(name), plan),

  leave: (name) => groups.get(name).leave(),
});
