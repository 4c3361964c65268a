import type { GameLab } from '../../engine/game-lab.ts';
import type { Setup } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import { readOptions, readSetup, defaultOptions } from '../../engine/setup.ts';
import { sidesOf } from '../../engine/sides.ts';

export const MAX_GAMES = 100_000_000;
const USUAL_BOT = 'normal';
const GAMES_FOR_EACH_BLANK_GAME = 4;

/** All that decides a study's numbers. It is plain JSON, so it can go to any thread. */
export interface Plan {
  readonly game: string;
  readonly setup: Setup;
  /** The same table under the edition to compare with. It plays the same seeds. */
  readonly against?: Setup;
  /** One for each seat. They move round as in `sim`. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly games: number;
  /** How many trials against blank characters are spread among the games. Each is a game a team. */
  readonly trials: number;
}

export interface PlanRequest {
  readonly games: number;
  readonly seed: string;
  /** One for each seat, or fewer to be repeated round the table. */
  readonly bots?: readonly string[];
  readonly players?: number;
  readonly options?: Readonly<Record<string, unknown>>;
  /** Editions that the game's `Editions` have read. */
  readonly edition?: object;
  readonly against?: object;
  /** Further games against blank characters: by default, one for every four games. */
  readonly blankGames?: number;
}

/** Fills in what the request leaves out. It refuses a table that the game does not allow. */
export function makePlan(lab: GameLab, request: PlanRequest): Plan {
  const { game } = lab.box;
  const { games, seed, bots = [USUAL_BOT], edition, against } = request;
  const options = { ...defaultOptions(game), ...readOptions(game, request.options ?? {}) };
  const players = request.players ?? (bots.length > 1 ? bots.length : lab.usualPlayers(options));
  const setup = readSetup(game, { players, options, edition });
  if (players % bots.length !== 0) {
    throw new InputError('bad-bots', `${bots.length} bots cannot fill ${players} seats evenly.`);
  }
  const blankGames = request.blankGames ?? games / GAMES_FOR_EACH_BLANK_GAME;
  return {
    game: game.id,
    setup,
    ...(against && { against: readSetup(game, { players, options, edition: against }) }),
    bots: Array.from({ length: players }, (_, seat) => bots[seat % bots.length]!),
    seed,
    games,
    trials: lab.casting ? Math.floor(blankGames / sidesOf(game, setup).length) : 0,
  };
}
