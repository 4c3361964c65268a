// boardgame.io's own server and lobby, with its default storage in memory.
import { createRequire } from 'node:module';
import { cantStop } from '../../../engine/boardgame-io-game.js';

const { Server, SocketIO } = createRequire(import.meta.url)('boardgame.io/server');

export async function listen({ host, deltaState = false }) {
  const socketOpts = { transports: ['websocket'], perMessageDeflate: false };
  const server = Server({
    games: [{ ...cantStop, deltaState }],
    origins: false,
    transport: new SocketIO({ socketOpts }),
  });
  // It hands `port` to Node's `listen`, which is the only way to name a host.
  const { appServer } = await server.run({ port: { host, port: 0 } });
  return appServer.address().port;
}
