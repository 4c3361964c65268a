// How a table's secret and its players' randomness become dice. Stored proofs depend on every
// detail, so a change here is a new `PROOF_VERSION`. docs/fair-dice.md gives it in words.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Game, GameTypes } from './game.ts';
import type { Random } from './random.ts';

const SECRET_BYTES = 32;
const RANGE = 2 ** 32;

/** A secret, its hash, and a player's randomness. */
export const HEX_256 = /^[0-9a-f]{64}$/;

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const newSecret = (random: Random): string =>
  bytesToHex(Uint8Array.from({ length: SECRET_BYTES }, () => random(256)));

/** What a table publishes. It covers where the proof begins, or a record could move that past a changed die. */
export const sealFor = (secret: string, from: number): string =>
  hashOf(from === 0 ? secret : `${secret}:${from}`);

/** Sorted, so that the server gains nothing by choosing whose randomness came first. */
export const seedOf = (secret: string, randomness: readonly (string | null)[]): string =>
  hashOf(['seed', secret, ...randomness.filter((added) => added !== null).sort()].join(':'));

/** It tries again past the last whole multiple of the limit, where low numbers would gain. */
export function numberBelow(limit: number, label: string): number {
  for (let attempt = 0; ; attempt++) {
    const drawn = new DataView(sha256(utf8ToBytes(`${label}:${attempt}`)).buffer).getUint32(0);
    if (drawn < RANGE - (RANGE % limit)) return drawn % limit;
  }
}

/** The numbers that draw the order of play. */
export function orderRandom(seed: string): Random {
  let drawn = 0;
  return (limit) => numberBelow(limit, `${seed}:order:${drawn++}`);
}

/** The outcome of a game's draw number `drawn`, from 0. */
export const fairOutcome = <T extends GameTypes>(
  game: Game<T>,
  bag: readonly T['outcome'][],
  seed: string,
  drawn: number,
): T['outcome'] => inTextOrder(game, bag)[numberBelow(bag.length, `${seed}:chance:${drawn}`)];

// A bag of dice is large and never changes, so it is sorted once.
const sortedBags = new WeakMap<readonly unknown[], readonly unknown[]>();

/** By their notation, so that a proof depends on the rules and not on how we keep a deck. */
function inTextOrder<T extends GameTypes>(
  game: Game<T>,
  bag: readonly T['outcome'][],
): readonly T['outcome'][] {
  const known = sortedBags.get(bag);
  if (known) return known;
  const sorted = bag
    .map((outcome) => ({ outcome, text: game.outcomes.format(outcome) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ outcome }) => outcome);
  if (Object.isFrozen(bag)) sortedBags.set(bag, sorted);
  return sorted;
}
