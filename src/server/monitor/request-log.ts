import type { App, Context } from '../routes/context.ts';

const SHARED_ADDRESS =
  'A request that came through a proxy was over a limit. Without --trust-proxy, all who use that proxy share one allowance.';

/** A request is logged by its route's pattern, since its own path may hold a table's secret link. */
export function logRequests(app: App, { log, proxies }: Context): void {
  let hasWarned = false;
  app.addHook('onResponse', ({ raw, method, routeOptions }, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    if (log.isLevelEnabled('info')) {
      const [route, address] = [routeOptions.url, proxies.addressOf(raw)];
      log.info({ method, route, status, ms: Math.round(elapsedTime), address }, 'request');
    }
    if (status === 429 && !hasWarned && raw.headers['x-forwarded-for'] && !proxies.isTrusted(raw)) {
      hasWarned = true;
      log.warn(SHARED_ADDRESS);
    }
    done();
  });
}
