// The load speaks each protocol over `ws` itself, since it must cost less than any server.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';

/** Its connections close before a server would close them. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** So that no HTTP connection is there when a server is measured. */
export const hangUpHttp = () => agent.destroy();

export async function post(host, path, body = {}, headers = {}) {
  const options = {
    method: 'POST',
    agent,
    headers: { 'content-type': 'application/json', ...headers },
  };
  const sent = request(`http://${host}${path}`, options).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  const answer = await json(response);
  if (response.statusCode < 300 && !answer.error) return answer;
  throw new Error(`POST ${path} was refused: ${JSON.stringify(answer)}`);
}

/** @typedef {{ send(data: string | Buffer): void, bytes(): number, close(): Promise<void> }} Line */

/** @type {(url: string, hear: (data: Buffer) => void, headers?: object) => Line} */
export function openLine(url, hear, headers) {
  const socket = new WebSocket(url, {
    headers,
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  const complain = (code) => {
    throw new Error(`The server closed ${url} with code ${code}.`);
  };
  let tcp;
  socket.on('upgrade', (response) => (tcp = response.socket));
  socket.on('message', hear).on('close', complain);
  return {
    send: (data) => socket.send(data),
    bytes: () => tcp.bytesRead + tcp.bytesWritten,
    async close() {
      socket.off('close', complain).close(1000);
      await once(socket, 'close');
    },
  };
}

/** Socket.IO's protocol. `on` has a function for each event of interest, `connect` and `ack`. */
export function openSocketIo(host, { namespace = '', auth, headers, on }) {
  let acks = 0;
  const hear = (data) => {
    const text = data.toString();
    const content = () => JSON.parse(text.slice(text.indexOf('[')));
    if (text.startsWith('42')) {
      const [event, ...args] = content();
      on[event]?.(...args);
    } else if (text.startsWith('43')) on.ack(...content());
    else if (text === '2') line.send('3');
    else if (text.startsWith('0')) line.send(`40${namespace}${JSON.stringify(auth) ?? ''}`);
    else if (text.startsWith('40')) on.connect?.();
    else throw new Error(`The server turned a socket away: ${text}`);
  };
  const line = openLine(`ws://${host}/socket.io/?EIO=4&transport=websocket`, hear, headers);
  return {
    ...line,
    emit: (...message) => line.send(`42${namespace}${JSON.stringify(message)}`),
    emitWithAck: (...message) => line.send(`42${namespace}${acks++}${JSON.stringify(message)}`),
  };
}

/** Connects the two players in turn. `connect` returns a line, and calls `ready` once it can play. */
export async function connectBoth(connect) {
  const lines = [];
  for (const player of [0, 1]) await new Promise((ready) => lines.push(connect(player, ready)));
  return lines;
}
