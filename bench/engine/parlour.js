// Random play through the loop that `parlour sim` uses: events are emitted and moves checked.
import { playOut } from '../../dist/engine/play-out.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { defaultOptions, readSetup } from '../../dist/engine/setup.js';
import { findGame } from '../../dist/games/list.js';
import { measure } from './measure.js';

const { game, bots } = findGame(process.argv[2]);
const options = defaultOptions(game);
// The smallest table with an opponent. A team has three players, so that all the main roles are in play.
const players = game.teams
  ? 3 * game.teams(options)
  : game.playerCounts(options).find((count) => count > 1);
const request = {
  setup: readSetup(game, { players }),
  players: Array(players).fill(bots.random),
  chance: seededRandom('chance'),
  choice: seededRandom('choice'),
};

await measure(async () => (await playOut(game, request)).decisions);
