// The messages of Colyseus's client. One of the two players decodes the patches for both.
import { Decoder } from '@colyseus/schema';
import { cantStop } from '../../../../dist/games/cant-stop/rules.js';
import { connectBoth, openLine, post } from '../../load/wire.js';
import { newState } from '../standard-game.js';
import { Board, ROOM } from './schema.js';

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];

/** MessagePack, for up to 31 ASCII characters. */
const packed = (text) => String.fromCharCode(0xa0 | text.length) + text;
const MOVE_MESSAGE = String.fromCharCode(ROOM_DATA) + packed('move');

function legalAt(board) {
  const state = newState();
  const copy = (from, to) => from.forEach((value, column) => (to[column] = value));
  copy(board.runners, state.runners);
  copy(board.claimed, state.owners);
  copy(board.climbers[board.seat - 1].banked, state.banked[board.seat - 1]);
  copy(board.dice, (state.dice = []));
  state.freeRunners -= board.runners.size;
  state.seat = board.seat;
  state.phase = board.phase;
  return cantStop.legal(state, board.seat).map(cantStop.moves.format);
}

export async function openTable([host], heard) {
  const first = await post(host, `/matchmake/create/${ROOM}`);
  const { processId, roomId } = first.room;
  const seats = [first, await post(host, `/matchmake/joinById/${roomId}`)];
  const board = new Board();
  const decoder = new Decoder(board);

  const lines = await connectBoth((player, ready) => {
    const url = `ws://${host}/${processId}/${roomId}?sessionId=${seats[player].sessionId}`;
    const line = openLine(url, (data) => {
      const [code] = data;
      if (code === JOIN_ROOM) return line.send(Buffer.of(JOIN_ROOM));
      if (code !== ROOM_STATE && code !== ROOM_STATE_PATCH) throw new Error(`Colyseus: ${data}`);
      if (player === 0) decoder.decode(data, { offset: 1 });
      return code === ROOM_STATE ? ready() : heard(player);
    });
    return line;
  });

  return {
    lines,
    turn: () =>
      board.phase === 'over' ? undefined : { player: board.seat - 1, legal: legalAt(board) },
    send: (player, move) => lines[player].send(Buffer.from(MOVE_MESSAGE + packed(move), 'latin1')),
  };
}
