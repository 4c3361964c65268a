import { z } from 'zod';
import { emptyBody, ownSeatBody, word } from '../schemas.ts';
import type { App, Context } from './context.ts';
import { tableRequests } from './table-request.ts';

export function addAttendanceRoutes(app: App, context: Context): void {
  const { tables } = context;
  const add = tableRequests(app, context);

  add({
    route: 'POST /away',
    summary: 'Leave a running game to a bot, until you come back.',
    body: emptyBody,
    act: (id, guest) => tables.goAway(id, guest),
  });
  add({
    route: 'POST /back',
    summary: 'Take your seat back from a bot.',
    body: emptyBody,
    act: (id, guest) => tables.comeBack(id, guest),
  });
  add({
    route: 'POST /resign',
    summary: 'Give up the game for good.',
    body: ownSeatBody,
    act: (id, guest, { body }) => tables.resign(id, guest, body?.seat),
  });
  add({
    route: 'PUT /abandon',
    summary: 'Vote to end the game with no result. One "no" ends the vote.',
    body: z.strictObject({ agrees: z.boolean() }),
    act: (id, guest, { body }) => tables.abandon(id, guest, body.agrees),
  });
  add({
    route: 'PUT /pause',
    summary: 'Stop or restart the clocks. For the host.',
    body: z.strictObject({ paused: z.boolean() }),
    act: (id, guest, { body }) => tables.pause(id, guest, body.paused),
  });
  add({
    route: 'POST /seats/:seat/stand-in',
    summary: "Hand an absent player's seat to a bot, until they come back. For the host.",
    body: emptyBody,
    act: (id, guest, { seat }) => tables.handToBot(id, guest, seat),
  });
  add({
    route: 'POST /seats/:seat/offer',
    summary: "Get a key that takes over an absent player's seat, once. For the host.",
    body: emptyBody,
    answer: z.object({ key: z.string() }),
    act: async (id, guest, { seat }) => ({ key: await tables.offerSeat(id, guest, seat) }),
  });
  add({
    route: 'POST /claim',
    summary: 'Take over a seat with the key that the host has given you.',
    body: z.strictObject({ key: word }),
    act: (id, guest, { body }) => tables.claimSeat(id, guest, body.key),
  });
}
