import type { FastifyRequest } from 'fastify';
import { InputError } from '../../engine/input-error.ts';
import { COOKIE } from '../identity.ts';
import type { App, Context } from '../routes/context.ts';
import { isTooDeep } from './nesting.ts';
import type { RateName } from './rates.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What a request counts against, if not reads or writes. */
    rates?: readonly RateName[];
    setsCookie?: boolean;
  }
}

/** Against the other rates, each route counts for itself. */
const SHARED_RATES: readonly RateName[] = ['files-a-minute', 'tables-a-minute'];

/** What every HTTP request must pass. It follows the cookie plugin. */
export function guardRequests(app: App, context: Context): void {
  const { drain, limits, origins, proxies, rates } = context;

  app.addHook('onRequest', async (request, reply) => {
    const { raw, method, routeOptions } = request;
    const { url = '', config } = routeOptions;
    const isApi = url.startsWith('/api/');
    if (request.url.startsWith('/api/')) reply.header('Cache-Control', 'no-store');
    drain.admit(reply.raw);

    const address = proxies.addressOf(raw);
    const isRead = method === 'GET' || method === 'HEAD';
    const usual = isApi ? (isRead ? 'reads-a-minute' : 'writes-a-minute') : 'files-a-minute';
    for (const name of config.rates ?? ([usual] as const)) {
      rates.spend(name, SHARED_RATES.includes(name) ? address : `${address} ${method} ${url}`);
    }
    if (isApi && (config.setsCookie || request.cookies[COOKIE])) origins.check(raw);
  });

  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request: FastifyRequest, json, done) => {
      if (!isTooDeep(json, limits.nesting)) return void parse(request, json, done);
      done(new InputError('too-deep', `JSON may nest at most ${limits.nesting} levels deep.`));
    },
  );
}
