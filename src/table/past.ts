// A game that starts from a position is given the entries that led there.
import type { Game, Setup } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { canonicalEntry, Match } from '../engine/match.ts';
import type { Past } from './entries.ts';

/** A table replays them whenever it is loaded. The longest real games have under half as many. */
export const MAX_PAST_ENTRIES = 5000;

export function matchAfter(game: Game, setup: Setup, moves: readonly string[] = []): Match {
  const match = Match.start(game, setup);
  moves.forEach((entry, index) => {
    try {
      match.play(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, `"moves.${index}": ${error.message}`);
    }
  });
  return match;
}

/** Checks a past, and returns it as it is to be stored. */
export function readPast(game: Game, setup: Setup, { moves, pawns }: Past): Past {
  if (moves.length > MAX_PAST_ENTRIES) {
    const problem = `A game can start after at most ${MAX_PAST_ENTRIES} entries, not ${moves.length}.`;
    throw new InputError('past-too-long', problem);
  }
  if (pawns) checkPawns(pawns, setup.players, game.teams?.(setup.options) ?? setup.players);
  if (matchAfter(game, setup, moves).result().over) {
    throw new InputError(
      'past-is-over',
      'The game is over in that position. Choose an earlier one.',
    );
  }
  return { moves: moves.map((entry) => canonicalEntry(game, entry)), ...(pawns && { pawns }) };
}

function checkPawns(pawns: readonly number[], players: number, sides: number): void {
  const isShared = pawns.every((pawn, seat) => pawn === pawns[seat % sides]);
  const isEachUsed = [...Array(sides).keys()].every((pawn) => pawns.includes(pawn));
  if (pawns.length === players && isShared && isEachUsed) return;
  const problem = `"pawns" must give each of ${players} seats its side's own number, from 0 to ${sides - 1}.`;
  throw new InputError('bad-pawns', problem);
}
