// Socket.IO's layers cost more than a move's rules do. So the two messages that make up nearly all
// traffic are read and written here. The bytes are the same, and anything unusual takes the long way.
import type { Socket } from 'socket.io';
import type { MoveAnswer, Moved, MoveRequest } from '../table/messages.ts';

/** An event with an acknowledgement's id, as the web app spells a move. It is within `moveBody`. */
const MOVE =
  /^2(\d{1,9})\["move",\{"seat":([1-9]\d?),"prompt":([1-9]\d{0,8}),"move":"([\w -]{1,99})"\}\]$/;

/** A whole text message, and then the longest that one byte can give the length of. */
const FRAME_START = '\x81';
const MAX_SHORT_FRAME = 125;

export type Answer = (result: MoveAnswer) => void;

let latest: { message?: object; json: string } = { json: '' };

/** A table's watchers get the same message, one after another. */
function jsonOf(message: object): string {
  if (latest.message !== message) latest = { message, json: JSON.stringify(message) };
  return latest.json;
}

function write({ conn, connected }: Socket, packet: string): void {
  if (!connected) return;
  const tcp = conn.request.socket;
  const { writeBuffer } = conn as unknown as { writeBuffer: unknown[] };
  // Engine.IO marks a message with a 4. What it still holds must go first.
  const length = 1 + Buffer.byteLength(packet);
  const isShortAscii = length <= MAX_SHORT_FRAME && length === 1 + packet.length;
  if (isShortAscii && writeBuffer.length === 0 && conn.readyState === 'open' && tcp.writable) {
    tcp.write(`${FRAME_START}${String.fromCharCode(length)}4${packet}`, 'latin1');
  } else {
    conn.write(packet);
  }
}

export const sendMoved = (socket: Socket, moved: Moved): void =>
  write(socket, `2["moved",${jsonOf(moved)}]`);

/** Takes the plainly spelt moves of a socket in the main namespace, before Socket.IO sees them. */
export function hearMoves(
  socket: Socket,
  hear: (request: MoveRequest, answer: Answer) => void,
): void {
  socket.conn.on('packet', (packet: { type: string; data?: string }) => {
    const parts = socket.connected && packet.type === 'message' && MOVE.exec(packet.data ?? '');
    if (!parts) return;
    packet.type = 'noop';
    const request = { seat: Number(parts[2]), prompt: Number(parts[3]), move: parts[4]! };
    const id = Number(parts[1]);
    hear(request, (result) => write(socket, `3${id}[${jsonOf(result)}]`));
  });
}
