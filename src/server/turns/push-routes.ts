import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { LANGUAGES } from '../../engine/language.ts';
import { answers, NEEDS_GUEST, type App, type Context } from '../routes/context.ts';
import { emptyAnswer } from '../schemas.ts';
import { isPushEndpoint, PUSH_HOSTS } from './push-hosts.ts';
import { MAX_SUBSCRIPTIONS, type PushStore } from './push-store.ts';

const MAX_ENDPOINT_LENGTH = 2048;

function isOnCurve(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

const endpoint = z.string().max(MAX_ENDPOINT_LENGTH);
const hosts = PUSH_HOSTS.map((host) => host.replace(/^\./, '*.')).join(', ');

const subscriptionBody = z.strictObject({
  endpoint: endpoint.refine(isPushEndpoint, `must be an HTTPS address at one of ${hosts}`),
  keys: z.strictObject({
    p256dh: z
      .string()
      .regex(/^[\w-]{87}$/, 'must be 65 bytes in base64url')
      .refine(isOnCurve, 'must be a P-256 public key'),
    auth: z.string().regex(/^[\w-]{22}$/, 'must be 16 bytes in base64url'),
  }),
  language: z.enum(LANGUAGES),
});

export function addPushRoutes(app: App, { identity }: Context, store: PushStore): void {
  app.get('/api/push-key', {
    schema: {
      summary: "The server's public key, with which a browser subscribes to Web Push.",
      response: answers(z.object({ key: z.string() })),
    },
    handler: async () => ({ key: (await store.keys()).publicKey }),
  });

  app.put('/api/me/push', {
    schema: {
      summary: `Have a browser told of the caller's turns. The latest ${MAX_SUBSCRIPTIONS} are kept.`,
      security: NEEDS_GUEST,
      body: subscriptionBody,
      response: answers(emptyAnswer),
    },
    async handler({ headers, body }) {
      await store.subscribe((await identity.require(headers)).id, body);
      return {};
    },
  });

  app.delete('/api/me/push', {
    schema: {
      summary: "Stop telling a browser of the caller's turns.",
      security: NEEDS_GUEST,
      body: z.strictObject({ endpoint }),
      response: answers(emptyAnswer),
    },
    async handler({ headers, body }) {
      await store.unsubscribe((await identity.require(headers)).id, body.endpoint);
      return {};
    },
  });
}
