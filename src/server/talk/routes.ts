import type { Server } from 'socket.io';
import type { Listing } from '../../table/listing.ts';
import { answers, NEEDS_GUEST, PLAY_RATES, type App, type Context } from '../routes/context.ts';
import { tableRequests } from '../routes/table-request.ts';
import { tableParams } from '../schemas.ts';
import { turnAway } from '../sockets.ts';
import { conversationAnswer, messageAnswer, muteBody, talkBody } from './schemas.ts';
import { serve } from './socket.ts';
import { TalkStore } from './store.ts';
import { Talk } from './talk.ts';

/** Compares the part of a listing that decides who reads what, and under which name. */
const isSeatedAlike = (before: Listing, after: Listing): boolean =>
  before.stage === after.stage &&
  before.players.length === after.players.length &&
  before.players.every(({ key, name, pawn }, index) => {
    const other = after.players[index]!;
    return key === other.key && name === other.name && pawn === other.pawn;
  });

export function addTalk(app: App, context: Context, io: Server): void {
  const { db, identity, listings, report, tables } = context;
  const talk = new Talk(tables, new TalkStore(db));

  io.of('/talk').on('connection', (socket) => {
    serve(socket, talk, context).catch((error: unknown) => turnAway(socket, error, context));
  });
  listings.on('change', ({ id, before, listing, isRelayed }) => {
    if (isRelayed || !before || isSeatedAlike(before, listing)) return;
    talk.retell(id).catch(report);
    db.hints?.send(['talk', id]);
  });
  db.hints?.heard
    .on('said', (id, remark) => void talk.relay(id, remark).catch(report))
    .on('talk', (id) => void talk.retell(id).catch(report))
    .on('missed', () => void talk.retellAll().catch(report));
  app.addHook('onClose', () => talk.close());

  app.get('/api/tables/:id/talk', {
    schema: {
      summary: 'The latest messages that the caller may read, and where they may write.',
      params: tableParams,
      response: answers(conversationAnswer),
    },
    handler: async ({ params, headers }) =>
      talk.read(params.id, { guest: await identity.guestOf(headers) }),
  });

  app.post('/api/tables/:id/talk', {
    config: { rates: PLAY_RATES },
    schema: {
      summary: 'Send a text, a saying or a reaction.',
      security: NEEDS_GUEST,
      params: tableParams,
      body: talkBody,
      response: answers(messageAnswer),
    },
    handler: async ({ params, headers, body }) =>
      talk.say(params.id, await identity.require(headers), body),
  });

  const add = tableRequests(app, context);
  add({
    route: 'PUT /talk/mute',
    summary: 'Mute someone for the whole table, or undo that. For the host.',
    body: muteBody,
    act: (id, host, { body }) => talk.mute(id, host, body.speaker, body.muted),
  });
}
