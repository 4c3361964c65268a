// The floor has no game, so its players keep one themselves, to send the same mix of moves.
import { Match } from '../../../../dist/engine/match.js';
import { seededRandom } from '../../../../dist/engine/seeded-random.js';
import { cantStop } from '../../../../dist/games/cant-stop/rules.js';
import { connectBoth, openSocketIo } from '../../load/wire.js';
import { newState } from '../standard-game.js';

const dice = seededRandom('dice');
let tables = 0;

export async function openTable(hosts, heard) {
  const auth = { table: ++tables };
  const match = new Match(cantStop, newState());
  const prompts = [0, 0];
  const lines = await connectBoth((player, ready) => {
    const hear = () => heard(player);
    return openSocketIo(hosts[player], { auth, on: { connect: ready, ack: hear, moved: hear } });
  });

  return {
    lines,
    turn() {
      const [seat] = match.asked();
      return seat && { player: seat - 1, legal: match.legal(seat) };
    },
    send(player, move) {
      const seat = player + 1;
      lines[player].emitWithAck('move', { seat, prompt: ++prompts[player], move });
      match.decide(seat, move);
      match.drawChance(dice);
    },
  };
}
