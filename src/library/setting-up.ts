import type { Game, GameTypes, Setup } from '../engine/game.ts';
import { makeRecord, type GameRecord } from '../engine/record.ts';
import { readSetup } from '../engine/setup.ts';

/** Checks a table's size and options, and fills in the defaults. `readEdition` gives an edition. */
export const setUp = <T extends GameTypes>(
  game: Game<T>,
  request: { players: number; options?: Partial<T['options']>; edition?: object },
): Setup<T['options']> => readSetup(game, request);

/** What `parlour replay` and the web app read, once it is JSON. */
export const recordOf = (game: Game, setup: Setup, entries: readonly string[]): GameRecord =>
  makeRecord(game.id, setup, [...entries]);
