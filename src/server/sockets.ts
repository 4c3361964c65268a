import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import type { ServerMessages } from '../table/messages.ts';
import { BrokenTableError } from '../table/refusals.ts';
import { explain } from './errors.ts';
import type { App, Context } from './routes/context.ts';
import { moveBody, parseInput, tableParams } from './schemas.ts';
import { hearMoves, type Answer } from './shortcut.ts';
import { TableSocket } from './table-socket.ts';

// What arrives is unchecked, whatever a well-behaved client would send.
type Incoming = {
  move: (request: unknown, answer: unknown) => void;
  shown: (prompt: unknown, seat: unknown) => void;
  looking: (isLooking: unknown) => void;
};

const handshake = z.object({
  table: tableParams.shape.id,
  /** A big screen shows no hand, even in a browser that has a seat. */
  isPublic: z.boolean().default(false),
  isLooking: z.boolean().default(true),
  hasRules: z.boolean().default(false),
});

/** A socket watches the one table named in its handshake, so reconnecting also catches up. */
export function addSockets(app: App, context: Context): Server {
  const io = new Server<Incoming, ServerMessages>(app.server, {
    transports: ['websocket'],
    serveClient: false,
    allowUpgrades: false,
    connectTimeout: context.limits['join-seconds'] * 1000,
    maxHttpBufferSize: context.limits['message-bytes'],
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  context.door.guard(io);
  io.on('connection', (socket) => serve(socket, context));
  return io;
}

function serve(socket: Socket<Incoming>, context: Context): void {
  const joining = join(socket, context);
  joining.catch((error: unknown) => turnAway(socket, error, context));

  // A message may come before the table has. Only a move has an answer for a refusal to go in.
  const once = (work: (joined: TableSocket) => Promise<void>, answer?: Answer): void =>
    void joining.then(work).catch((error: unknown) => {
      const { refusal } = explain(error, context);
      answer?.(refusal);
    });
  socket.on('move', (request, given) => {
    const answer = typeof given === 'function' ? (given as Answer) : undefined;
    once((joined) => joined.move(parseInput(moveBody, request), answer), answer);
  });
  socket.on('shown', (prompt, seat) => once((joined) => joined.shown(prompt, seat)));
  socket.on('looking', (isLooking) => once((joined) => joined.looking(isLooking)));
}

async function join(socket: Socket, context: Context): Promise<TableSocket> {
  const { table: id, isPublic, isLooking, hasRules } = parseInput(handshake, socket.handshake.auth);
  const guest = await context.door.guestOf(socket, isPublic);
  const joined = new TableSocket(socket, context, { id, guest, hasRules });
  const unwatch = await context.tables.watch(id, joined, isLooking);
  if (socket.connected) socket.on('disconnect', unwatch);
  else unwatch();
  hearMoves(socket, (request, answer) => void joined.move(request, answer));
  return joined;
}

/** Tells a socket why it can't be served, and closes it. */
export function turnAway(socket: Socket, error: unknown, context: Context): void {
  const { status, refusal } = explain(error, context);
  socket.emit('refused', refusal);
  // After a fault that may pass only the transport closes, so that the browser tries again.
  if (status >= 500 && !(error instanceof BrokenTableError)) socket.conn.close();
  else socket.disconnect(true);
}
