import type { Socket } from 'socket.io';
import { z } from 'zod';
import type { TalkMessages } from '../../table/talk/messages.ts';
import type { Context } from '../routes/context.ts';
import { parseInput, tableParams } from '../schemas.ts';
import type { Talk } from './talk.ts';

const handshake = z.object({ table: tableParams.shape.id, isPublic: z.boolean().default(false) });

/** The socket only listens. Browsers write as scripts do, over HTTP. */
export async function serve(
  socket: Socket<object, TalkMessages>,
  talk: Talk,
  { door }: Context,
): Promise<void> {
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));
  const { table, isPublic } = parseInput(handshake, socket.handshake.auth);
  const stop = await talk.listen(table, {
    guest: await door.guestOf(socket, isPublic),
    isPublic,
    conversation: (conversation) => socket.emit('conversation', conversation),
    message: (message) => socket.emit('message', message),
  });
  void closed.then(stop);
}
