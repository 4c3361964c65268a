import type { Server } from 'socket.io';
import type { App, Context } from '../routes/context.ts';
import { addLinkRoutes } from './link-routes.ts';
import { addListRoute } from './list-route.ts';
import { addListSockets } from './list-sockets.ts';
import { noticesOf } from './notices.ts';
import { addPushRoutes } from './push-routes.ts';
import { PushStore } from './push-store.ts';
import { Pusher } from './pusher.ts';
import { TurnWatch } from './turn-watch.ts';

/** All that lets a game run over days: a guest's list, word of their turn, and more devices. */
export function addTurns(app: App, context: Context, io: Server): void {
  const { db, tables, report } = context;
  const store = new PushStore(db);
  addListRoute(app, context);
  addLinkRoutes(app, context);
  addPushRoutes(app, context, store);

  const sockets = addListSockets(io, context);
  const pusher = new Pusher(store, context);
  const watch = new TurnWatch(context, async (turn) => {
    const notices = await noticesOf(turn);
    sockets.to(turn.guest).emit('turn', notices);
    db.hints?.send(['turn', turn.table, turn.guest]);
    await pusher.push(turn.guest, notices);
  });
  const relay = async (table: string, guest: string): Promise<void> => {
    if (!sockets.adapter.rooms.has(guest)) return;
    const { listing } = await tables.current(table);
    sockets.to(guest).emit('turn', await noticesOf({ table, guest, listing }));
  };
  db.hints?.heard.on('turn', (table, guest) => void relay(table, guest).catch(report));
  app.addHook('onClose', async () => {
    pusher.stop();
    await watch.close();
  });
}
