import type { GameLab } from '../../engine/game-lab.ts';
import { seatsOf } from '../../engine/game.ts';
import { sidesOf } from '../../engine/sides.ts';
import { spreadChange, type Contender } from '../stats/spread.ts';
import { ID } from './ids.ts';
import type { Plan } from './plan.ts';
import type { Change } from './result-types.ts';
import type { LabTally, Sums } from './tally.ts';

const ifEnough = (sums: Sums | undefined): Sums | undefined =>
  sums && sums[0] >= 2 ? sums : undefined;

/**
 * Whether the win rates as a whole came nearer to even: the characters', or in a game with none,
 * the sides'. A character that only one edition has counts for that one.
 */
export function balanceChange(lab: GameLab, { setup, against }: Plan, tally: LabTally): Change[] {
  if (!against) return [];
  const sides = sidesOf(lab.box.game, setup).length;
  const contender = (id: string, among: number): Contender => ({
    ours: ifEnough(tally.sums[id]),
    theirs: ifEnough(tally.against[id]),
    products: tally.products[id],
    among,
  });
  const cast = [against, setup].flatMap((table) => lab.casting?.characters(table) ?? []);
  const roles = new Map(cast.map(({ id, role }) => [id, role.id]));
  const countOf = (role: string): number => [...roles.values()].filter((it) => it === role).length;
  const contenders = lab.casting
    ? [...roles].map(([id, role]) => contender(ID.character(id), countOf(role)))
    : seatsOf(sides).map((place) => contender(ID.order(place), sides));

  const found = spreadChange(contenders, 1 / sides, tally.games);
  if (!found) return [];
  const name = { key: 'measures.balance' };
  return [{ id: ID.balance, name, group: 'game', isRate: true, ...found, flagged: false }];
}
