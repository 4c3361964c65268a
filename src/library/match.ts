import type { Game, GameTypes, Next, Seat, Setup, Viewer } from '../engine/game.ts';
import { Match as WholeMatch } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';

// Only this much is promised, so that the engine's own class stays free to change.

/** A game in progress, driven by notation. */
export interface Match<T extends GameTypes = GameTypes> {
  /** What the game waits for: chance, some seats' decisions, or nothing. */
  next(): Next<T['outcome']>;
  /** Empty for a seat that is not being asked. */
  legal(seat: Seat): string[];
  /** What a seat may see, or with `null` a spectator. */
  view(viewer: Viewer): T['view'];
  /**
   * Plays an entry such as `1: roll` or `dice 2 4 6 6`, and returns its events, secrets and all.
   * An illegal one throws an `InputError` and changes nothing.
   */
  play(entry: string): T['event'][];
  /** Draws and plays every chance outcome that is due. Returns their entries. */
  drawChance(random: Random): string[];
  clone(): Match<T>;
}

export const startMatch = <T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T['options']>,
): Match<T> => WholeMatch.start(game, setup);
