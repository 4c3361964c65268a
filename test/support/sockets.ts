import { request } from 'node:http';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

export const as = ({ token }) => ({ authorization: `Bearer ${token}` });

/** A socket as the web app opens it. The namespace, if any, ends `url`. */
export function connect(url, table, extraHeaders = {}, handshake = {}) {
  const options = { transports: ['websocket'], forceNew: true, reconnection: false };
  const socket = io(url, { ...options, auth: { table, ...handshake }, extraHeaders });
  onTestFinished(() => void socket.disconnect());
  const next = (name) => new Promise((resolve) => socket.once(name, (...parts) => resolve(parts)));
  return { socket, next, move: (move) => socket.emitWithAck('move', move) };
}

const OPCODES = { text: 1, binary: 2, ping: 9 };
const CLOSING_FRAME = Buffer.from([0x88, 0]);

/** A WebSocket with no library, which sends whatever it is told. Refused, it has only an answer. */
export async function bareSocket(url, headers = {}, path = '/socket.io/') {
  const opening = request(`${url}${path}?EIO=4&transport=websocket`, {
    agent: false,
    headers: {
      connection: 'Upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': Buffer.alloc(16).toString('base64'),
      ...headers,
    },
  }).end();
  const [answer, wire, early] = await new Promise((resolve, reject) => {
    for (const name of ['upgrade', 'response']) opening.on(name, (...parts) => resolve(parts));
    opening.on('error', reject);
  });
  const status = answer.statusCode;
  if (!wire) return { status, headers: answer.resume().headers };

  onTestFinished(() => void wire.destroy());
  const closed = new Promise((resolve) => wire.on('close', resolve).on('error', () => {}));
  const hangUpIfAsked = (bytes) => bytes.includes(CLOSING_FRAME) && wire.end();
  hangUpIfAsked(early);
  wire.on('data', hangUpIfAsked);
  /** Up to 125 bytes, with a mask of zeros. */
  const send = (text, kind = 'text') => {
    const head = Buffer.from([0x80 + OPCODES[kind], 0x80 + text.length, 0, 0, 0, 0]);
    wire.write(Buffer.concat([head, Buffer.from(text)]));
  };
  return { status, wire, send, closed };
}
