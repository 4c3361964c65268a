// The same random play on boardgame.io's headless client.
import { createRequire } from 'node:module';
import { pick } from '../../dist/engine/random.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { cantStop, legalMoves } from './boardgame-io-game.js';
import { measure } from './measure.js';

const { Client } = createRequire(import.meta.url)('boardgame.io/client');
const choice = seededRandom('choice');
let seed = 0;

await measure(() => {
  const client = Client({ game: { ...cantStop, seed: ++seed }, numPlayers: 2, debug: false });
  client.start();
  let decisions = 0;
  for (let state = client.getState(); !state.ctx.gameover; state = client.getState()) {
    const { name, columns } = pick(legalMoves(state.G), choice);
    client.moves[name](columns);
    decisions++;
  }
  client.stop();
  return decisions;
});
