import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'socket.io';
import type { Guest } from '../../table/entries.ts';
import type { Drain } from '../drain.ts';
import { explain, refuseOnSocket, StatusError } from '../errors.ts';
import type { Identity } from '../identity.ts';
import type { Limits } from '../limits.ts';
import type { Monitor } from '../monitor/monitor.ts';
import { Connection, type Breach, type Conn } from './connection.ts';
import { Crowd } from './crowd.ts';
import type { Origins } from './origins.ts';
import type { Proxies } from './proxies.ts';
import type { Rates } from './rates.ts';

const SWEEP_MS = 1000;

interface Parts extends Monitor {
  readonly limits: Limits;
  readonly identity: Identity;
  readonly proxies: Proxies;
  readonly origins: Origins;
  readonly rates: Rates;
  readonly drain: Drain;
}

/** What every socket must pass, whatever its namespace. */
export class Door {
  private readonly parts: Parts;
  private readonly connections = new Map<Conn, Connection>();
  private readonly addresses: Crowd;
  private readonly guests: Crowd;
  private sweeper: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.parts = parts;
    this.addresses = new Crowd(parts.limits['sockets-an-address'], 'address');
    this.guests = new Crowd(parts.limits['sockets-a-guest'], 'guest');
  }

  get size(): number {
    return this.connections.size;
  }

  guard(io: Server): void {
    const { engine, httpServer } = io;
    // Engine.IO would only half close these, and nothing would count them.
    httpServer.on('upgrade', (request: IncomingMessage) => {
      if (request.url!.startsWith(`${io.path()}/`)) return;
      const refusal = new StatusError(404, 'no-such-route', 'No socket can connect at this path.');
      refuseOnSocket(request.socket, explain(refusal, this.parts));
    });
    engine.use((request: IncomingMessage, _response: unknown, next: () => void) => {
      try {
        this.admit(request);
      } catch (error) {
        return refuseOnSocket(request.socket, explain(error, this.parts));
      }
      next();
    });
    engine.on('connection', (conn: Conn) => this.watch(conn));
    this.sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();
  }

  /** Checks where a socket came from, and tells whose it is. A public one is nobody's. */
  async guestOf({ conn, request }: Socket, isPublic = false): Promise<Guest | undefined> {
    this.parts.origins.check(request);
    const guest = isPublic ? undefined : await this.parts.identity.guestOf(request.headers);
    const connection = this.connections.get(conn);
    if (guest && connection && !connection.guest) {
      this.guests.enter(guest.id);
      connection.guest = guest.id;
    }
    return guest;
  }

  /** Closing the transport, and not the session, makes browsers try again. */
  closeAll(): void {
    for (const conn of this.connections.keys()) conn.close();
  }

  cutAll(): void {
    clearInterval(this.sweeper);
    for (const connection of this.connections.values()) connection.cut();
  }

  private admit(request: IncomingMessage): void {
    const { drain, proxies, rates } = this.parts;
    drain.check();
    const address = proxies.addressOf(request);
    rates.spend('handshakes-a-minute', address);
    if (!(request as { upgrade?: boolean }).upgrade) {
      throw new StatusError(400, 'bad-request', 'Only a WebSocket may connect here.');
    }
    this.addresses.enter(address);
    request.socket.on('close', () => this.addresses.leave(address));
  }

  private watch(conn: Conn): void {
    const connection = new Connection(conn);
    this.connections.set(conn, connection);
    const hear = ({ data }: { data?: unknown }): void => {
      const breach = connection.hear(data, this.parts.limits);
      if (breach) this.cut(connection, breach);
    };
    conn.on('packet', hear);
    // The WebSocket answers its own pings, so they count too.
    const { websocket } = conn.request as unknown as { websocket: EventEmitter };
    websocket.on('ping', hear);
    conn.request.socket.on('close', () => {
      this.connections.delete(conn);
      if (connection.guest) this.guests.leave(connection.guest);
    });
  }

  private sweep(): void {
    const most = this.parts.limits['unsent-bytes'];
    for (const connection of this.connections.values()) {
      connection.messages = 0;
      if (connection.unsentBytes > most) this.cut(connection, 'slow-reader');
    }
  }

  private cut(connection: Connection, breach: Breach): void {
    if (!connection.conn.request.socket.destroyed) this.parts.metrics.countRefusal(breach);
    connection.cut();
  }
}
