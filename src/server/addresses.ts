import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

type Interfaces = Record<
  string,
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined
>;

// A phone can't reach the bridges of containers, virtual machines and VPNs.
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|cni|podman|lxc|tun|tap|utun|wg|tailscale|zt|bridge)|virtual|vmware/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** Where a browser on this computer finds a server that is bound to an address. */
export const localUrl = (bound: string, port: number): string =>
  urlOf(isEverywhere(bound) ? 'localhost' : bound, port);

/** Where a phone on the same network finds it, if it can. */
export function networkUrl(
  bound: string,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): string | null {
  if (!isEverywhere(bound)) return /^(127\.|::1$)/.test(bound) ? null : urlOf(bound, port);

  const rank = (name: string, address: string): number => {
    const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
    return (VIRTUAL.test(name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range);
  };
  const [best] = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ name, ...info })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ address }) => !address.startsWith('169.254.'))
    .sort((a, b) => rank(a.name, a.address) - rank(b.name, b.address));
  return best ? urlOf(best.address, port) : null;
}
