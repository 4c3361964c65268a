import { z } from 'zod';
import { COOKIE } from '../identity.ts';
import { guestBody } from '../schemas.ts';
import { answers, NEEDS_GUEST, type App, type Context } from './context.ts';

export function addGuestRoutes(app: App, { guests, identity }: Context): void {
  app.post('/api/guests', {
    config: { setsCookie: true },
    schema: {
      summary: 'Become a guest. A browser gets the token as a cookie too.',
      body: guestBody,
      response: answers(z.object({ token: z.string() })),
    },
    async handler({ body }, reply) {
      const token = await guests.create(body.name);
      identity.setCookie(reply, token);
      return { token };
    },
  });

  app.get('/api/me', {
    schema: {
      summary: "The caller's name, or null for someone who is not yet a guest.",
      response: answers(z.object({ name: z.string().nullable() })),
    },
    async handler({ headers, cookies }, reply) {
      const guest = await identity.guestOf(headers);
      // The app asks this before each game, so a regular's cookie never runs out.
      if (guest && cookies[COOKIE]) identity.setCookie(reply, cookies[COOKIE]);
      return { name: guest?.name ?? null };
    },
  });

  app.patch('/api/me', {
    schema: {
      summary: 'Change name. A lobby shows it once the guest joins again.',
      security: NEEDS_GUEST,
      body: guestBody,
      response: answers(z.object({ name: z.string() })),
    },
    async handler({ headers, body }) {
      await guests.rename(await identity.require(headers), body.name);
      return body;
    },
  });
}
