// `parlour/bots`. Other people's programs rely on every name here: see docs/library.md.
import type { Game, GameTypes } from '../engine/game.ts';
import { findName } from '../engine/names.ts';
import type { Player } from '../engine/play-out.ts';
import { findGame } from '../games/list.ts';

/** From the weakest up. */
export const botNames = (game: Game): string[] => Object.keys(findGame(game.id).bots);

/** An expert loads at its first decision, so await what `choose` returns. */
export const findBot = <T extends GameTypes>(game: Game<T>, name: string): Player<T> =>
  findGame(game.id).bots[findName('bot', name, botNames(game))] as unknown as Player<T>;
