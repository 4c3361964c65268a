// Two guests who use the socket as the web app does. They share the work of following the game.
import { cantStop } from '../../../../dist/games/cant-stop/rules.js';
import { stepAfter } from '../../../../dist/table/step-after.js';
import { connectBoth, openSocketIo, post } from '../../load/wire.js';

const BOTH_SEATS = [{ you: true }, { you: true }];

async function newGuest(host, name) {
  const { token } = await post(host, '/api/guests', { name });
  return { authorization: `Bearer ${token}` };
}

function refuse({ error }) {
  throw new Error(`Parlour refused: ${error.message}`);
}

export async function openTable(hosts, heard) {
  const guests = await Promise.all([newGuest(hosts[0], 'Ada'), newGuest(hosts[1], 'Bo')]);
  const ask = (player, path, body) => post(hosts[player], `/api${path}`, body, guests[player]);
  const { id } = await ask(0, '/tables', { game: cantStop.id, players: 2 });
  await ask(1, `/tables/${id}/join`);
  await ask(0, `/tables/${id}/start`);

  const playerAt = {};
  let position;
  let mover;
  const see = (whole) => {
    if (whole.over || whole.prompts.length > 0) position = whole;
  };
  const follow = (moved) => {
    if (moved.version <= position.version) return;
    position = stepAfter(cantStop, position.view, BOTH_SEATS, moved);
  };

  const lines = await connectBoth((player, ready) =>
    openSocketIo(hosts[player], {
      auth: { table: id, isPublic: false, isLooking: true, hasRules: true },
      headers: guests[player],
      on: {
        table(snapshot) {
          playerAt[snapshot.seats.findIndex(({ you }) => you) + 1] = player;
          see(snapshot);
          ready();
        },
        ack(answer) {
          if (answer.error) refuse(answer);
          if (answer.moves) follow(answer);
          heard(player);
        },
        moved(moved) {
          follow(moved);
          if (player !== mover) heard(player);
        },
        step(step) {
          see(step);
          if (player !== mover) heard(player);
        },
        refused: refuse,
      },
    }),
  );

  return {
    lines,
    turn() {
      const [prompt] = position.prompts;
      return prompt && { player: playerAt[prompt.seat], legal: prompt.legal };
    },
    send(player, move) {
      const [{ seat, id: prompt }] = position.prompts;
      mover = player;
      lines[player].emitWithAck('move', { seat, prompt, move });
    },
  };
}
