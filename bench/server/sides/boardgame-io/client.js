// The messages of boardgame.io's client, without the reducer that it would run in a browser.
import { applyPatch } from 'rfc6902';
import { cantStop, legalMoves } from '../../../engine/boardgame-io-game.js';
import { connectBoth, openSocketIo, post } from '../../load/wire.js';

const LOBBY = `/games/${cantStop.name}`;

export async function openTable([host], heard) {
  const { matchID } = await post(host, `${LOBBY}/create`, { numPlayers: 2 });
  const join = (playerID, playerName) =>
    post(host, `${LOBBY}/${matchID}/join`, { playerID, playerName });
  const seats = [await join('0', 'Ada'), await join('1', 'Bo')];
  let state;

  const lines = await connectBoth((player, ready) => {
    const line = openSocketIo(host, {
      namespace: `/${cantStop.name},`,
      on: {
        connect: () => line.emit('sync', matchID, `${player}`, seats[player].playerCredentials, 2),
        sync(_matchID, synced) {
          state = synced.state;
          ready();
        },
        update(_matchID, updated) {
          state = updated;
          heard(player);
        },
        patch(_matchID, from, _to, patch) {
          if (state._stateID === from) applyPatch(state, patch);
          heard(player);
        },
      },
    });
    return line;
  });

  return {
    lines,
    turn() {
      if (state.ctx.gameover) return undefined;
      const legal = legalMoves(state.G).map(({ name, columns = [] }) =>
        [name, ...columns].join(' '),
      );
      return { player: Number(state.ctx.currentPlayer), legal };
    },
    send(player, move) {
      const [type, ...columns] = move.split(' ');
      const args = columns.length > 0 ? [columns.map(Number)] : [];
      const playerID = `${player}`;
      const payload = { type, args, playerID, credentials: seats[player].playerCredentials };
      lines[player].emit(
        'update',
        { type: 'MAKE_MOVE', payload },
        state._stateID,
        matchID,
        playerID,
      );
    },
  };
}
