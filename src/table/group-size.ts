import type { Game, Options } from '../engine/game.ts';
import { defaultOptions } from '../engine/setup.ts';

export interface Fit {
  readonly players: number;
  readonly options: Options;
}

/** The sizes that these options allow, and that the edition has enough in it for. */
export const sizesUnder = (game: Game, options: Options, edition?: object): number[] =>
  game
    .playerCounts(options)
    .filter((players) => !game.lacks?.({ players, options, rules: game.rules, edition }));

/** The smallest table under these options that seats so many, or failing that the largest. */
export function fitUnder(game: Game, options: Options, wanted: number, edition?: object): Fit {
  const sizes = sizesUnder(game, options, edition);
  return { players: sizes.find((size) => size >= wanted) ?? sizes.at(-1)!, options };
}

/** The same under the default options, with one changed if that makes room, as more teams do. */
export function fitFor(game: Game, wanted: number): Fit {
  const defaults = defaultOptions(game);
  const variants = Object.entries(game.options).flatMap(([name, values]) =>
    values.slice(1).map((value) => ({ ...defaults, [name]: value })),
  );
  const fits = [defaults, ...variants].map((options) => fitUnder(game, options, wanted));
  const largest = Math.max(...fits.map(({ players }) => players));
  return fits.find(({ players }) => players >= Math.min(wanted, largest))!;
}
