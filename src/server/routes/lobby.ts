import { z } from 'zod';
import {
  emptyBody,
  idAnswer,
  localBody,
  nextBody,
  openBody,
  positionBody,
  randomnessBody,
  seatBody,
  setupBody,
  swapBody,
} from '../schemas.ts';
import { answers, NEEDS_GUEST, type App, type Context } from './context.ts';
import { tableRequests } from './table-request.ts';

export function addLobbyRoutes(app: App, context: Context): void {
  const { tables, identity, limits } = context;
  const add = tableRequests(app, context);

  app.post('/api/tables', {
    config: { rates: ['tables-a-minute'] },
    bodyLimit: limits['edition-bytes'],
    schema: {
      summary: 'Open a table. The caller is its host, and has a seat.',
      security: NEEDS_GUEST,
      body: openBody,
      response: answers(idAnswer),
    },
    handler: async ({ headers, body }) => ({
      id: await tables.open(await identity.require(headers), body),
    }),
  });

  app.post('/api/tables/from-position', {
    config: { rates: ['positions-a-minute', 'tables-a-minute'] },
    bodyLimit: limits['position-bytes'],
    schema: {
      summary: 'Open a table whose game starts after these entries of a record.',
      security: NEEDS_GUEST,
      body: positionBody,
      response: answers(idAnswer),
    },
    async handler({ headers, body: { moves, pawns, ...request } }) {
      const host = await identity.require(headers);
      return { id: await tables.open(host, { ...request, past: { moves, pawns } }) };
    },
  });

  add({
    route: 'POST /join',
    summary: 'Take a free seat, or the one that is kept for you. Joining again changes nothing.',
    body: randomnessBody,
    act: (id, guest, { body }) => tables.join(id, guest, body?.randomness),
  });
  add({
    route: 'POST /leave',
    summary: "Give up a seat before the start. The host's role moves on.",
    body: emptyBody,
    act: (id, guest) => tables.leave(id, guest),
  });
  add({
    route: 'POST /start',
    summary: 'Settle the order of play and begin. For the host.',
    body: randomnessBody,
    act: (id, guest, { body }) => tables.start(id, guest, body?.randomness),
  });
  add({
    route: 'PATCH ',
    summary:
      'Change the size, the options, the edition, the clock, hints or the level of the bots. For the host.',
    body: setupBody,
    bodyLimit: limits['edition-bytes'],
    act: (id, guest, { body }) => tables.configure(id, guest, body),
  });
  add({
    route: 'PUT /seats/:seat',
    summary: 'Seat a bot, or remove it with null. For the host.',
    body: seatBody,
    act: (id, guest, { seat, body }) => tables.seatBot(id, guest, seat, body.bot),
  });
  add({
    route: 'POST /seats/:seat/remove',
    summary: 'Remove a person from the lobby. For the host, or for someone on your own device.',
    body: emptyBody,
    act: (id, guest, { seat }) => tables.remove(id, guest, seat),
  });
  add({
    route: 'POST /locals',
    summary: "Seat someone who shares the caller's device.",
    body: localBody,
    act: (id, guest, { body }) => tables.seatLocal(id, guest, body.name, body.seat),
  });
  add({
    route: 'POST /swap',
    summary: "Swap your seat with a free one or a bot's. The host may swap any two.",
    body: swapBody,
    act: (id, guest, { body }) => tables.swap(id, guest, body.seats),
  });
  add({
    route: 'PUT /queue',
    summary: 'Wait for a seat at this table or the next, or stop waiting.',
    body: z.strictObject({ waits: z.boolean() }),
    act: (id, guest, { body }) => tables.queue(id, guest, body.waits),
  });
  add({
    route: 'POST /rematch',
    rates: ['tables-a-minute'],
    summary: 'Open a lobby like this finished one, or learn the id of the one that is open.',
    body: emptyBody,
    answer: idAnswer,
    act: async (id, guest) => ({ id: await tables.rematch(id, guest) }),
  });
  add({
    route: 'POST /next',
    rates: ['tables-a-minute'],
    summary: 'Seat the whole group at its next game, or learn the id of that table.',
    body: nextBody,
    answer: idAnswer,
    act: async (id, guest, { body }) => ({
      id: await tables.next(id, guest, body?.game, body?.level),
    }),
  });
}
