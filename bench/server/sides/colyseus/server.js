// A Colyseus room for each table. Our rules run on plain state, and only changes touch the Schema.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Match } from '../../../../dist/engine/match.js';
import { pick } from '../../../../dist/engine/random.js';
import { cantStop } from '../../../../dist/games/cant-stop/rules.js';
import { newState } from '../standard-game.js';
import { Board, Climber, ROOM } from './schema.js';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const random = (limit) => Math.floor(Math.random() * limit);

const SHOW = {
  roll: (board, { dice }) => dice.forEach((die, index) => (board.dice[index] = die)),
  climb: (board, { column, to }) => board.runners.set(`${column}`, to),
  bust: (board) => board.runners.clear(),
  stop(board, { seat }) {
    const { banked } = board.climbers[seat - 1];
    board.runners.forEach((space, column) => banked.set(column, space));
    board.runners.clear();
  },
  claim(board, { seat, column }) {
    const key = `${column}`;
    board.claimed.set(key, seat);
    const { banked } = board.climbers[2 - seat];
    if (banked.has(key)) banked.delete(key);
  },
};

class Table extends Room {
  maxClients = 2;
  patchRate = LONGEST_TIMER_MS;
  match = new Match(cantStop, newState());

  onCreate() {
    this.state = new Board();
    this.state.dice.push(0, 0, 0, 0);
    this.state.climbers.push(new Climber(), new Climber());
    this.show([]);
    this.onMessage('move', (client, move) => this.move(client.userData.seat, move));
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length };
  }

  move(seat, move) {
    const events = this.match.decide(seat, move);
    const next = this.match.next();
    if (next.type === 'chance') cantStop.resolve(this.match.state, pick(next.bag, random), events);
    this.show(events);
    this.broadcastPatch();
  }

  show(events) {
    for (const event of events) SHOW[event.type]?.(this.state, event);
    this.state.seat = this.match.state.seat;
    this.state.phase = this.match.state.phase;
  }
}

export async function listen({ host }) {
  // As seldom as the others ping. Its default is every 3 s.
  const transport = new WebSocketTransport({ pingInterval: 10_000 });
  const server = new Server({ transport, greet: false });
  server.define(ROOM, Table);
  await server.listen(0, host);
  return transport.server.address().port;
}
