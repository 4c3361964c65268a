import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { isSame } from '../engine/editions/same.ts';
import { InputError } from '../engine/input-error.ts';
import type { Watcher } from '../table/audience.ts';
import type { MoveAnswer, Moved, MoveRequest, ServerMessages } from '../table/messages.ts';
import { BrokenTableError } from '../table/refusals.ts';
import { explain } from './errors.ts';
import { signedIn } from './identity.ts';
import type { App, Context } from './routes/context.ts';
import { moveBody, parseInput, shownMessage, tableParams } from './schemas.ts';

// What arrives is unchecked, whatever a well-behaved client would send.
type Incoming = {
  move: (request: unknown, answer: unknown) => void;
  shown: (prompt: unknown, seat: unknown) => void;
  looking: (isLooking: unknown) => void;
};
type Answer = (result: MoveAnswer) => void;
type TableSocket = Socket<Incoming, ServerMessages>;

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

function serve(socket: TableSocket, context: Context): void {
  const { door, drain, tables, limits } = context;
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));

  let unanswered: { request: MoveRequest; answer: Answer } | undefined;
  const tellMoved = (moved: Moved, own: MoveRequest | undefined): void => {
    if (unanswered && isSame(own, unanswered.request)) unanswered.answer(moved);
    else socket.emit('moved', moved);
    unanswered = undefined;
  };

  const watching = (async () => {
    const {
      table: id,
      isPublic,
      isLooking,
      hasRules,
    } = parseInput(handshake, socket.handshake.auth);
    const guest = await door.guestOf(socket, isPublic);
    const watcher: Watcher = {
      guest,
      table: (...everything) => socket.emit('table', ...everything),
      step: (step) => socket.emit('step', step),
      moved: hasRules ? tellMoved : undefined,
      company: (company) => socket.emit('company', company),
      presence: (present) => socket.emit('presence', present),
      standing: (...change) => socket.emit('standing', ...change),
    };
    const unwatch = await tables.watch(id, watcher, isLooking);
    void closed.then(unwatch);
    return { id, guest, watcher };
  })();
  watching.catch((error: unknown) => turnAway(socket, error, context));

  const checkRate = rateChecker(limits['messages-a-second']);
  const move = async (given: unknown, answer: unknown): Promise<{ version: number }> => {
    checkRate();
    const { id, guest } = await watching;
    const request = parseInput(moveBody, given);
    const mine = typeof answer === 'function' ? { request, answer: answer as Answer } : undefined;
    unanswered = mine;
    try {
      return { version: await tables.move(id, signedIn(guest), request) };
    } finally {
      if (unanswered === mine) unanswered = undefined;
    }
  };
  socket.on('move', (request, answer) => {
    // The socket is about to close, and its browser will catch up elsewhere.
    if (drain.hasBegun) return;
    drain.moves++;
    void move(request, answer)
      .catch((error: unknown) => explain(error, context).refusal)
      .then((result) => {
        drain.moves--;
        if (typeof answer === 'function') (answer as (result: unknown) => void)(result);
      });
  });

  // These have no answer, so a refusal goes nowhere.
  const quietly = (work: (visit: Awaited<typeof watching>) => Promise<void>): void =>
    void watching
      .then((visit) => {
        checkRate();
        return work(visit);
      })
      .catch((error: unknown) => explain(error, context));
  socket.on('shown', (prompt, seat) =>
    quietly(({ id, guest }) => {
      const shown = parseInput(shownMessage, { prompt, seat });
      return tables.shown(id, signedIn(guest), shown.prompt, shown.seat);
    }),
  );
  socket.on('looking', (isLooking) =>
    quietly(({ id, watcher }) => tables.attend(id, watcher, parseInput(z.boolean(), isLooking))),
  );
}

/** Tells a socket why it can't be served, and closes it. */
export function turnAway(socket: Socket, error: unknown, context: Context): void {
  const { status, refusal } = explain(error, context);
  socket.emit('refused', refusal);
  // After a fault that may pass only the transport closes, so that the browser tries again.
  if (status >= 500 && !(error instanceof BrokenTableError)) socket.conn.close();
  else socket.disconnect(true);
}

function rateChecker(most: number): () => void {
  let windowEnd = 0;
  let count = 0;
  return () => {
    if (performance.now() > windowEnd) [windowEnd, count] = [performance.now() + 1000, 0];
    if (++count <= most) return;
    throw new InputError('too-fast', `At most ${most} messages a second.`);
  };
}
