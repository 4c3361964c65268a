// Bare Socket.IO with Parlour's messages: no game, no checks and no storage.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { formatEntry } from '../../../../dist/engine/match.js';

// Parlour's own copy, and not the one that comes with boardgame.io.
const { Server } = createRequire(new URL('../../../../', import.meta.url))('socket.io');

export async function listen({ host }) {
  const http = createServer();
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  const waiting = new Map();

  io.on('connection', (socket) => {
    const id = socket.handshake.auth.table;
    const table = waiting.get(id) ?? { version: 0, sockets: [] };
    if (!waiting.delete(id)) waiting.set(id, table);
    const other = 2 - table.sockets.push(socket);

    socket.on('move', ({ seat, prompt, move }, answer) => {
      const entry = formatEntry(seat, move);
      const moves = move === 'roll' ? [entry, 'dice 1 3 4 6'] : [entry];
      const moved = { version: ++table.version, moves, prompt: prompt + 1 };
      answer(moved);
      table.sockets[other].emit('moved', moved);
    });
  });

  await once(http.listen(0, host), 'listening');
  return http.address().port;
}
