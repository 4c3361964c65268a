import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Registry } from 'prom-client';
import { StatusError } from '../errors.ts';
import type { App, Context } from '../routes/context.ts';
import type { Gauges } from './metrics.ts';

const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const FORWARDING = /^(forwarded$|via$|x-forwarded-|x-real-ip$)/;

const hashOf = (text: string): Buffer => createHash('sha256').update(text).digest();

function mayScrape({ headers, socket }: IncomingMessage, context: Context): boolean {
  const { metricsToken, publicUrl, trustProxy } = context;
  if (metricsToken) {
    const given = /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    return timingSafeEqual(hashOf(given), hashOf(metricsToken));
  }
  // Through a proxy or a tunnel on this computer, the whole world comes from loopback.
  if (publicUrl || trustProxy || Object.keys(headers).some((name) => FORWARDING.test(name))) {
    return false;
  }
  return LOOPBACK.test(socket.remoteAddress ?? '') && LOOPBACK_HOST.test(headers.host ?? '');
}

export function addMetricsRoute(app: App, context: Context, gauges: Gauges): void {
  let registering: Promise<Registry> | undefined;
  app.get('/metrics', {
    config: { rates: ['reads-a-minute'] },
    schema: { hide: true },
    async handler({ raw }, reply) {
      if (!mayScrape(raw, context)) {
        const problem = 'Metrics need "Authorization: Bearer TOKEN", as set by --metrics-token.';
        throw new StatusError(403, 'metrics-private', problem);
      }
      const registry = await (registering ??= context.metrics.register(gauges));
      reply.type(registry.contentType).header('Cache-Control', 'no-store');
      return registry.metrics();
    },
  });
}
