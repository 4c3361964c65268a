import type { Namespace, Server, Socket } from 'socket.io';
import { guestsIn } from '../../table/listing.ts';
import { MY_TABLES_NAMESPACE, type MyTablesMessages } from '../../table/turn-notice.ts';
import type { Context } from '../routes/context.ts';
import { turnAway } from '../sockets.ts';

/** These sockets only listen. Each is in the room that has its guest's id. */
export function addListSockets(
  io: Server,
  { identity, listings, report }: Context,
): Namespace<object, MyTablesMessages> {
  const sockets = io.of(MY_TABLES_NAMESPACE);

  const admit = async (socket: Socket): Promise<void> => {
    const guest = await identity.require(socket.handshake.headers);
    if (!socket.connected) return;
    await socket.join(guest.id);
    // It may have missed something while it was away.
    socket.emit('changed');
  };
  sockets.on('connection', (socket) => {
    admit(socket).catch((error: unknown) => turnAway(socket, error, report));
  });

  listings.on('change', ({ before, listing }) => {
    const guests = [...guestsIn(listing), ...(before ? guestsIn(before) : [])];
    // To no room at all would be to everyone.
    if (guests.length > 0) sockets.to(guests).emit('changed');
  });
  return sockets;
}
