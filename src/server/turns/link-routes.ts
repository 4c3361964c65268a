import { z } from 'zod';
import type { Guest } from '../../table/entries.ts';
import { StatusError } from '../errors.ts';
import { answers, NEEDS_GUEST, type App, type Context } from '../routes/context.ts';
import { emptyBody, word } from '../schemas.ts';
import { LINK_SECONDS } from '../store/guests.ts';

// A key travels in a body, since addresses end up in logs.
const keyBody = z.strictObject({ key: word });

const noSuchLink = (): StatusError =>
  new StatusError(404, 'no-such-link', 'That link has been used, has run out or never existed.');

export function addLinkRoutes(app: App, { guests, identity }: Context): void {
  const ownerOf = async (key: string): Promise<Guest> => {
    const owner = await guests.findByLink(key);
    if (!owner) throw noSuchLink();
    return owner;
  };

  app.post('/api/me/link', {
    schema: {
      summary: 'Make a one-time key with which another device becomes the caller.',
      security: NEEDS_GUEST,
      body: emptyBody,
      response: answers(z.object({ key: z.string(), seconds: z.int().describe('that it lasts') })),
    },
    async handler({ headers }) {
      const key = await guests.offerLink(await identity.require(headers));
      return { key, seconds: LINK_SECONDS };
    },
  });

  app.post('/api/link/preview', {
    config: { rates: ['link-tries-a-minute'] },
    schema: {
      summary: 'Whose key this is. It does not spend the key.',
      body: keyBody,
      response: answers(z.object({ name: z.string(), you: z.boolean() })),
    },
    async handler({ headers, body }) {
      const { id, name } = await ownerOf(body.key);
      return { name, you: (await identity.guestOf(headers))?.id === id };
    },
  });

  app.post('/api/link/claim', {
    config: { rates: ['link-tries-a-minute'], setsCookie: true },
    schema: {
      summary: 'Spend a key on a token for its guest. A browser gets the token as a cookie too.',
      body: keyBody,
      response: answers(z.object({ token: z.string(), name: z.string() })),
    },
    async handler({ body }, reply) {
      const { name } = await ownerOf(body.key);
      const token = await guests.spendLink(body.key);
      if (!token) throw noSuchLink();
      identity.setCookie(reply, token);
      return { token, name };
    },
  });
}
