import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import type { ServerMessages } from '../table/messages.ts';
import { explain } from './errors.ts';
import { signedIn } from './identity.ts';
import { MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKET_MESSAGES_A_SECOND } from './limits.ts';
import type { App, Context } from './routes/context.ts';
import { moveBody, parseInput, shownMessage, tableParams } from './schemas.ts';

// What arrives is unchecked, whatever a well-behaved client would send.
type Incoming = {
  move: (request: unknown, answer: unknown) => void;
  shown: (prompt: unknown) => void;
};
type TableSocket = Socket<Incoming, ServerMessages>;

const handshake = z.object({ table: tableParams.shape.id });

/** A socket watches the one table named in its handshake, so reconnecting also catches up. */
export function addSockets(app: App, context: Context): void {
  const io = new Server<Incoming, ServerMessages>(app.server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_SOCKET_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  io.on('connection', (socket) => serve(socket, context));
  // Closing the transport, and not the session, makes browsers try again.
  app.addHook('preClose', (done) => {
    io.engine.close();
    done();
  });
}

function serve(socket: TableSocket, { identity, tables, report }: Context): void {
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));

  const watching = (async () => {
    const { table: id } = parseInput(handshake, socket.handshake.auth);
    const guest = await identity.guestOf(socket.handshake.headers);
    const unwatch = await tables.watch(id, {
      guest,
      table: (snapshot, history) => socket.emit('table', snapshot, history),
      step: (step) => socket.emit('step', step),
      rematch: (next) => socket.emit('rematch', next),
      standing: (settings, prompts) => socket.emit('standing', settings, prompts),
    });
    void closed.then(unwatch);
    return { id, guest };
  })();
  watching.catch((error: unknown) => {
    const { status, refusal } = explain(error, report);
    socket.emit('refused', refusal);
    // After a fault of ours only the transport closes, so that the browser tries again.
    if (status >= 500) socket.conn.close();
    else socket.disconnect(true);
  });

  const checkRate = rateChecker();
  const move = async (request: unknown): Promise<{ version: number }> => {
    checkRate();
    const { id, guest } = await watching;
    return { version: await tables.move(id, signedIn(guest), parseInput(moveBody, request)) };
  };
  socket.on('move', (request, answer) => {
    void move(request)
      .catch((error: unknown) => explain(error, report).refusal)
      .then((result) => {
        if (typeof answer === 'function') (answer as (result: unknown) => void)(result);
      });
  });

  const shown = async (prompt: unknown): Promise<void> => {
    checkRate();
    const { id, guest } = await watching;
    await tables.shown(id, signedIn(guest), parseInput(shownMessage, prompt));
  };
  // It has no answer, so a refusal goes nowhere.
  socket.on(
    'shown',
    (prompt) => void shown(prompt).catch((error: unknown) => explain(error, report)),
  );
}

function rateChecker(): () => void {
  let windowEnd = 0;
  let count = 0;
  return () => {
    if (performance.now() > windowEnd) [windowEnd, count] = [performance.now() + 1000, 0];
    if (++count <= MAX_SOCKET_MESSAGES_A_SECOND) return;
    throw new InputError('too-fast', `At most ${MAX_SOCKET_MESSAGES_A_SECOND} messages a second.`);
  };
}
