import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';

/** How many proxies stand in front, or their addresses and networks, such as `10.0.0.0/8`. */
export type TrustedProxies = number | readonly string[];

/** One home is commonly given this much of IPv6, and can use any address in it. */
const IPV6_PREFIX = 56;

/** What counts as one address. */
export const networkOf = (address: string): string => normalizeIP(address, IPV6_PREFIX);

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Some proxies add the visitor's port. */
const withoutPort = (hop: string): string =>
  hop.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');

const valuesOf = (header: string | string[] | undefined): string[] =>
  header ? String(header).split(/\s*,\s*/) : [];

/** Tells where a request or a socket came from. `X-Forwarded-*` counts only from a trusted proxy. */
export class Proxies {
  private readonly hops: number = 0;
  private readonly networks: BlockList | undefined;

  constructor(trusted: TrustedProxies = 0) {
    if (typeof trusted === 'number') {
      this.hops = trusted;
      return;
    }
    this.networks = new BlockList();
    for (const network of trusted) {
      const [address, bits] = network.split('/') as [string, string?];
      if (bits) this.networks.addSubnet(address, Number(bits), familyOf(address));
      else this.networks.addAddress(address, familyOf(address));
    }
  }

  /** Each proxy adds its own caller at the end, and anyone can write what comes before. */
  addressOf({ socket, headers }: IncomingMessage): string {
    let address = socket.remoteAddress ?? '';
    const forwarded = valuesOf(headers['x-forwarded-for']);
    for (let hop = 0; this.trusts(address, hop); hop++) {
      const caller = withoutPort(forwarded.pop() ?? '');
      if (!isIP(caller)) break;
      address = caller;
    }
    return networkOf(address);
  }

  isTrusted({ socket }: IncomingMessage): boolean {
    return this.trusts(socket.remoteAddress ?? '', 0);
  }

  /** The host or the protocol that the browser used, if a trusted proxy says. */
  told(request: IncomingMessage, what: 'host' | 'proto'): string | undefined {
    if (!this.isTrusted(request)) return undefined;
    return valuesOf(request.headers[`x-forwarded-${what}`])[0];
  }

  private trusts(address: string, hop: number): boolean {
    return this.networks?.check(address, familyOf(address)) ?? hop < this.hops;
  }
}
