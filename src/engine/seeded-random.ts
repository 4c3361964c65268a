import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.ts';

/** A repeatable generator. The seed is hashed, so that similar seeds give unrelated streams. */
export function seededRandom(seed: string | number): Random {
  const digest = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  return (limit) => uniformInt(generator, 0, limit - 1);
}
