import type { Dice } from './types.ts';

const FACES = [1, 2, 3, 4, 5, 6];

export const sortDice = (faces: readonly number[]): Dice =>
  [...faces].sort((a, b) => a - b) as unknown as Dice;

/** The 1,296 equally likely rolls, in a fixed order. */
export const ROLLS: readonly Dice[] = Object.freeze(
  FACES.flatMap((a) =>
    FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => sortDice([a, b, c, d])))),
  ),
);

export type Pair = readonly [number, number];

/** The ways to split a roll that give different sums. The lower sum comes first. */
export function pairingsOf([a, b, c, d]: Dice): (readonly [Pair, Pair])[] {
  const sum = ([first, second]: Pair): number => first + second;
  const ordered = (x: Pair, y: Pair): [Pair, Pair] => (sum(x) <= sum(y) ? [x, y] : [y, x]);
  return [ordered([a, b], [c, d]), ordered([a, c], [b, d]), ordered([a, d], [b, c])].filter(
    ([low], index, all) => index === all.findIndex(([other]) => sum(other) === sum(low)),
  );
}
