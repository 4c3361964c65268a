import type { IncomingMessage } from 'node:http';
import { InputError } from '../../engine/input-error.ts';
import type { Proxies } from './proxies.ts';

/** Knows this site's own pages from those of others. */
export class Origins {
  private readonly proxies: Proxies;
  private readonly publicUrl: URL | undefined;

  constructor(proxies: Proxies, publicUrl: string | undefined) {
    this.proxies = proxies;
    this.publicUrl = publicUrl ? new URL(publicUrl) : undefined;
  }

  /** A browser sends the cookie for any page of the same site, such as one on another port. */
  check(request: IncomingMessage): void {
    const { origin, host } = request.headers;
    if (origin === undefined || origin === this.publicUrl?.origin) return;
    const page = URL.canParse(origin) ? new URL(origin) : undefined;
    const isDowngrade = page?.protocol !== 'https:' && this.isToldOfHttps(request);
    const hosts = [host, this.proxies.told(request, 'host')];
    if (page && hosts.includes(page.host) && !isDowngrade) return;
    throw new InputError(
      'wrong-origin',
      'This request came from another site. Behind a proxy, set --public-url.',
    );
  }

  /** Whether the browser used HTTPS, which ends at a proxy. */
  isSecure(request: IncomingMessage): boolean {
    const { origin, host, 'sec-fetch-site': site } = request.headers;
    if (origin !== undefined) return origin.startsWith('https:');
    if (this.isToldOfHttps(request)) return true;
    // A GET has no origin, but a browser sends `Sec-Fetch-Site` only over a secure connection.
    const { protocol, host: publicHost } = this.publicUrl ?? {};
    return protocol === 'https:' && (host === publicHost || site !== undefined);
  }

  private isToldOfHttps(request: IncomingMessage): boolean {
    return this.proxies.told(request, 'proto') === 'https';
  }
}
