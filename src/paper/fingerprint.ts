import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Edition } from '../engine/editions/editions.ts';

const DIGITS = 6;

const inOrder = (_name: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Tells one printing's pieces from another's. Neither the edition's name nor its fields' order counts. */
export function fingerprintOf(edition: Edition): string {
  const text = JSON.stringify({ ...edition, name: undefined }, inOrder);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, DIGITS);
}
