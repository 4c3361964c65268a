import type { Socket } from 'socket.io';
import type { Limits } from '../limits.ts';
import { isTooDeep } from './nesting.ts';

export type Conn = Socket['conn'];

/** Up to this many times the limit, a sender is told that it is too fast. */
const FLOOD_FACTOR = 10;

/** One for each namespace. */
const MAX_JOINS = 3;
const JOIN_PACKET = '0';

/** Why a connection is cut. */
export type Breach = 'too-fast' | 'too-deep' | 'not-json' | 'slow-reader';

/** What one WebSocket has sent, on whichever namespace. There is one for each, so it is small. */
export class Connection {
  readonly conn: Conn;
  /** Whom it is counted for, once that is known. */
  guest: string | undefined;
  /** In this second. */
  messages = 0;
  private joins = 0;

  constructor(conn: Conn) {
    this.conn = conn;
  }

  /** Looks at a message before it is parsed. A heartbeat has no data. */
  hear(data: unknown, limits: Limits): Breach | undefined {
    if (++this.messages > limits['messages-a-second'] * FLOOD_FACTOR) return 'too-fast';
    if (data === undefined) return undefined;
    if (typeof data !== 'string') return 'not-json';
    if (data[0] === JOIN_PACKET && ++this.joins > MAX_JOINS) return 'too-fast';
    return isTooDeep(data, limits.nesting) ? 'too-deep' : undefined;
  }

  /** Engine.IO holds messages back until the system has taken the last ones. */
  get unsentBytes(): number {
    const { writeBuffer } = this.conn as unknown as { writeBuffer: { data?: string }[] };
    const { writableLength } = this.conn.request.socket;
    return writeBuffer.reduce((bytes, { data = '' }) => bytes + data.length, writableLength);
  }

  /** Without the closing handshake, during which the other end could go on sending. */
  cut(): void {
    this.conn.close(true);
    this.conn.request.socket.destroy();
  }
}
