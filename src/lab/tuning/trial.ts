// One game of the search, in which every character tries some numbers at once.
import type { GameLab } from '../../engine/game-lab.ts';
import type { Seat, Setup } from '../../engine/game.ts';
import type { Player } from '../../engine/play-out.ts';
import { pick } from '../../engine/random.ts';
import { seededRandom } from '../../engine/seeded-random.ts';
import { sidesOf } from '../../engine/sides.ts';
import type { Steps, Tunable } from '../../engine/tuning.ts';
import { seating } from '../simulate.ts';
import { watchGame } from '../study/watch.ts';

/** For each contender, the steps that it is to try. A game draws one of each menu by lot. */
export type Menus = readonly (readonly Steps[])[];

export interface Round {
  readonly setup: Setup;
  readonly seed: string;
  readonly menus: Menus;
}

export interface Entrant {
  readonly contender: number;
  readonly steps: Steps;
}

export interface Trial {
  readonly sides: readonly (readonly Entrant[])[];
  /** An index into `sides`. A game that never ended has none. */
  readonly winner: number | undefined;
}

/** It depends on its menus, the seed and its index alone, so any thread may play it. */
export async function playWithMenus(
  lab: GameLab,
  { contenders, editionWith }: Tunable,
  { setup, seed: planSeed, menus }: Round,
  bots: readonly Player[],
  index: number,
): Promise<Trial> {
  const { game } = lab.box;
  const seed = `${planSeed}/search/${index}`;
  const lot = seededRandom(`${seed}/numbers`);
  const steps = menus.map((menu) => pick(menu, lot));
  const { state, winningSide } = await watchGame(lab, {
    setup: { ...setup, edition: editionWith(steps) },
    players: seating(game, setup, index).map((bot) => bots[bot]!),
    seed,
  });

  const cast = lab.casting!.castOf(state);
  const entrantAt = (seat: Seat): Entrant => {
    const contender = contenders.findIndex(({ id }) => id === cast[seat - 1]);
    return { contender, steps: steps[contender]! };
  };
  return { sides: sidesOf(game, setup).map((seats) => seats.map(entrantAt)), winner: winningSide };
}
