import type { Namespace, Server, Socket } from 'socket.io';
import { guestsIn } from '../../table/listing.ts';
import { MY_TABLES_NAMESPACE, type MyTablesMessages } from '../../table/turn-notice.ts';
import { signedIn } from '../identity.ts';
import type { Context } from '../routes/context.ts';
import { turnAway } from '../sockets.ts';

/** These sockets only listen. Each is in the room that has its guest's id. */
export function addListSockets(io: Server, context: Context): Namespace<object, MyTablesMessages> {
  const { db, door, listings } = context;
  const sockets = io.of(MY_TABLES_NAMESPACE);

  const admit = async (socket: Socket): Promise<void> => {
    const guest = signedIn(await door.guestOf(socket));
    if (!socket.connected) return;
    await socket.join(guest.id);
    // It may have missed something while it was away.
    socket.emit('changed');
  };
  sockets.on('connection', (socket) => {
    admit(socket).catch((error: unknown) => turnAway(socket, error, context));
  });

  const tell = (guest: string): void => {
    if (sockets.adapter.rooms.has(guest)) sockets.to(guest).emit('changed');
  };
  listings.on('change', ({ before, listing, isRelayed }) => {
    if (isRelayed) return;
    const guests = guestsIn(listing);
    for (const { guest } of before?.players ?? [])
      if (guest && !guests.includes(guest)) guests.push(guest);
    for (const guest of guests) {
      tell(guest);
      db.hints?.send(['list', guest]);
    }
  });
  db.hints?.heard.on('list', tell).on('missed', () => sockets.emit('changed'));
  return sockets;
}
