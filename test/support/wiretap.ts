import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { client } from './client.ts';

/** All that may differ between two runs: the time, the socket's random ids, and its heartbeat. */
const withoutNoise = (bytes: string) =>
  bytes
    .replace(/^(Date|Sec-WebSocket-Accept): .*$/gm, '$1')
    .replace(/"sid":"[\w-]{20}"/g, '"sid"')
    .replaceAll('\x81\x012', '');

/** A port in front of a test's own server, which keeps every byte that the server sends. */
async function tap(serverPort: number) {
  const chunks: Buffer[] = [];
  const sockets = [];
  const proxy = createServer((near) => {
    const far = connect(serverPort, '127.0.0.1');
    far.on('data', (chunk) => chunks.push(chunk));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
      sockets.push(from);
    }
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    bytes: () => withoutNoise(Buffer.concat(chunks).toString('latin1')),
  };
}

/** A seat, or with no token a spectator, whose HTTP and sockets are all recorded. */
export async function eavesdropper(serverPort: number, table: string, token?: string) {
  const web = await tap(serverPort);
  const wires = [];

  /** Each socket has a tap of its own, and the old ones go on listening. */
  async function reconnect() {
    const wire = await tap(serverPort);
    const opened = io(wire.url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth: { table },
      extraHeaders: token ? { authorization: `Bearer ${token}` } : {},
    });
    onTestFinished(() => void opened.disconnect());
    opened.onAny((_name, { version = wire.version }) => (wire.version = version));
    wires.push(Object.assign(wire, { socket: opened }));
    await once(opened, 'table');
  }
  await reconnect();

  return {
    http: client(web.url, token),
    reconnect,
    moveBySocket: (request) => wires.at(-1).socket.emitWithAck('move', request),
    hasReached: (wanted) =>
      expect
        .poll(() => wires.every(({ version }) => version === wanted), {
          interval: 5,
          timeout: 30_000,
        })
        .toBe(true),
    bytes: () => [web, ...wires].map(({ bytes }) => bytes()),
  };
}
