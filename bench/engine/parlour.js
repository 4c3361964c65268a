// Random play through the loop that `parlour sim` uses: events are emitted and moves checked.
import { playOut } from '../../dist/engine/play-out.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { readSetup } from '../../dist/engine/setup.js';
import { findGame } from '../../dist/games/list.js';
import { measure } from './measure.js';

const { game, bots } = findGame(process.argv[2]);
const request = {
  setup: readSetup(game, { players: 2 }),
  players: [bots.random, bots.random],
  chance: seededRandom('chance'),
  choice: seededRandom('choice'),
};

await measure(async () => (await playOut(game, request)).decisions);
