import type { Setup } from './game.ts';
import type { DiceProof } from './proof.ts';

export const RECORD_FORMAT = 1;

/** The longest name or entry. */
export const MAX_RECORD_TEXT = 200;

/** A game as its list of moves. It holds every chance outcome too, and may stop anywhere. */
export interface GameRecord extends Setup {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  /** One for each seat. */
  readonly names?: readonly string[];
  readonly moves: readonly string[];
  /** The places in `moves`, from 0, of the decisions that were made after a hint. */
  readonly hints?: readonly number[];
  readonly proof?: DiceProof;
}

export function makeRecord(
  game: string,
  { rules, players, options, edition }: Setup,
  moves: readonly string[],
  names?: readonly string[],
  proof?: DiceProof,
  hints: readonly number[] = [],
): GameRecord {
  const extras = { ...(names && { names }), ...(edition && { edition }) };
  return {
    format: RECORD_FORMAT,
    game,
    rules,
    players,
    options,
    ...extras,
    moves,
    ...(hints.length > 0 && { hints }),
    ...(proof && { proof }),
  };
}
