import { fairOutcome, orderRandom, sealFor, seedOf } from './fair-dice.ts';
import type { Game, Setup } from './game.ts';
import { quote } from './input-error.ts';
import { canonicalEntry, Match } from './match.ts';
import { drawOrder, teamCount } from './seating.ts';

export const PROOF_VERSION = 1;

/** All that it takes to draw a game's dice again. */
export interface DiceProof {
  readonly version: typeof PROOF_VERSION;
  /** What the table published before play. */
  readonly hash: string;
  readonly secret: string;
  /** For each seat, what its player added. */
  readonly randomness: readonly (string | null)[];
  /** For each seat, its place in the lobby, from 1. Absent if the order was not drawn. */
  readonly order?: readonly number[];
  /** How many entries of `moves` the game was given to start from. They are not proven. */
  readonly from: number;
}

export type ProofFault =
  | { readonly part: 'secret' }
  | { readonly part: 'order'; readonly due: string }
  /** `index` points into `moves`. */
  | {
      readonly part: 'outcome';
      readonly index: number;
      readonly due: string;
      readonly found: string;
    };

/** `checked` counts the chance outcomes that hold, up to the fault if there is one. */
interface ProofVerdict {
  readonly checked: number;
  readonly fault?: ProofFault;
}

/** Draws a record's dice again. It stops at an illegal entry, which is no fault of the proof. */
export function checkProof(
  game: Game,
  record: Setup & { readonly moves: readonly string[] },
  { hash, secret, randomness, order, from }: DiceProof,
): ProofVerdict {
  if (sealFor(secret, from) !== hash) return { checked: 0, fault: { part: 'secret' } };
  const seed = seedOf(secret, randomness);

  const chairs = drawOrder(record.players, teamCount(game, record), orderRandom(seed));
  const due = chairs.map((chair) => chair + 1).join(', ');
  if (order && order.join(', ') !== due) return { checked: 0, fault: { part: 'order', due } };

  const match = Match.start(game, record);
  let checked = 0;
  for (const [index, entry] of record.moves.entries()) {
    const next = match.next();
    const isProven = next.type === 'chance' && index >= from;
    const due = isProven && game.outcomes.format(fairOutcome(game, next.bag, seed, checked));
    if (!match.tryPlay(entry)) break;
    if (!due) continue;
    const found = canonicalEntry(game, entry);
    if (found !== due) return { checked, fault: { part: 'outcome', index, due, found } };
    checked++;
  }
  return { checked };
}

export function describeFault(fault: ProofFault): string {
  switch (fault.part) {
    case 'secret':
      return 'The dice proof fails: "secret" and "from" do not give the hash that was published.';
    case 'order':
      return `The dice proof fails: it draws the order ${fault.due}.`;
    case 'outcome':
      return `The dice proof fails: it draws ${quote(fault.due)} here, not ${quote(fault.found)}.`;
  }
}
