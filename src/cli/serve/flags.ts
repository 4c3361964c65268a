// Reads the values of the flags of `serve`.
import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';
import { findName } from '../../engine/names.ts';
import type { TrustedProxies } from '../../server/guards/proxies.ts';
import { LIMIT_NAMES, type Limits } from '../../server/limits.ts';
import { wholeNumber } from '../arguments.ts';

const MAX_HOPS = 10;
const MAX_LIMIT = 1_000_000_000;
/** A timer cannot wait much longer. */
const MAX_SECONDS = 1_000_000;

/** A variable cannot be repeated, so it holds its values with commas or spaces between them. */
const itemsOf = (text: string): string[] => text.trim().split(/[\s,]+/);

export function readLimits(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const limits = { ...earlier };
  for (const item of itemsOf(text)) {
    const [, given, value] = /^([^=]+)=(.*)$/.exec(item) ?? [];
    if (given === undefined) throw new InvalidArgumentError('Write NAME=VALUE.');
    const name = findName('limit', given, LIMIT_NAMES);
    const most = name.endsWith('-seconds') ? MAX_SECONDS : MAX_LIMIT;
    limits[name] = /^\d+$/.test(value!) ? Number(value) : 0;
    if (limits[name] < 1 || limits[name] > most) {
      throw new InvalidArgumentError(`"${name}" must be a whole number from 1 to ${most}.`);
    }
  }
  return limits;
}

export function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InvalidArgumentError('Give a whole address, such as https://games.example.org.');
  }
  if (url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError(`Parlour can't be served under a path. Give ${url.origin}.`);
  }
  return url.origin;
}

export const readNames = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...itemsOf(text),
];

function isNetwork(text: string): boolean {
  const [, address = '', bits = 0] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

export function readProxies(text: string, earlier?: TrustedProxies): TrustedProxies {
  const isCount = /^\s*\d+\s*$/.test(text);
  if (earlier !== undefined && (isCount || typeof earlier === 'number')) {
    throw new InvalidArgumentError('Give one number of proxies, or their addresses.');
  }
  if (isCount) return wholeNumber(0, MAX_HOPS)(text);
  if (itemsOf(text).every(isNetwork)) return readNames(text, earlier as string[] | undefined);
  throw new InvalidArgumentError(
    'Give the number of proxies in front, or their addresses, such as 127.0.0.1,10.0.0.0/8.',
  );
}
