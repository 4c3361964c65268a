import { z } from 'zod';
import { StatusError } from '../errors.ts';
import { DATABASE_UNAVAILABLE } from '../failures.ts';
import type { App, Context } from '../routes/context.ts';
import { errorAnswer } from '../schemas.ts';

const FRESH_MS = 1000;
const PATIENCE_MS = 2000;

/** However many ask, one query is under way at most, and its answer lasts a second. */
function databaseCheck({ db, report }: Context): () => Promise<boolean> {
  let verdict: Promise<boolean>;
  let staleAt = 0;
  const probe = (): Promise<boolean> =>
    new Promise((resolve) => {
      staleAt = Infinity;
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      const reading = db.read.selectFrom('uptime').select('id').execute();
      void reading
        .then(() => resolve(true), report)
        .finally(() => {
          resolve(false);
          clearTimeout(timer);
          staleAt = performance.now() + FRESH_MS;
        });
    });
  return () => (performance.now() < staleAt ? verdict : (verdict = probe()));
}

/** While the server drains, this is refused like any other request. */
export function addHealthRoute(app: App, context: Context): void {
  const hasDatabase = databaseCheck(context);
  app.get('/healthz', {
    config: { rates: ['reads-a-minute'] },
    schema: {
      summary: 'Whether the server is ready, reaches its database, and is not stopping.',
      response: { 200: z.object({ ok: z.boolean() }), 503: errorAnswer },
    },
    async handler(_request, reply) {
      reply.header('Cache-Control', 'no-store');
      if (await hasDatabase()) return { ok: true };
      const { status, code, message, retryAfter } = DATABASE_UNAVAILABLE;
      throw new StatusError(status, code, message, retryAfter);
    },
  });
}
