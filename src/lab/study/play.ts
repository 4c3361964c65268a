import type { GameLab } from '../../engine/game-lab.ts';
import type { Setup } from '../../engine/game.ts';
import { findName } from '../../engine/names.ts';
import type { Player } from '../../engine/play-out.ts';
import { sidesOf } from '../../engine/sides.ts';
import { loadLab } from '../../games/labs.ts';
import { seating } from '../simulate.ts';
import { countGame } from './count.ts';
import { ID } from './ids.ts';
import type { Plan } from './plan.ts';
import {
  addCounts,
  addExample,
  addProducts,
  emptyLabTally,
  type Counts,
  type LabTally,
} from './tally.ts';
import { playTrial } from './trial.ts';
import { watchGame, type Watched } from './watch.ts';

/** A stalled game costs many ordinary ones, so a study asks `isHopeless` after this many. */
export const FIRST_LOOK = 50;
export const MOST_STALLS = 0.25;

/** Whether so many games stall that playing on would take long and teach little. */
export function isHopeless({ games, sums, against }: LabTally): boolean {
  const stalls = Math.max(sums[ID.stalls]?.[1] ?? 0, against[ID.stalls]?.[1] ?? 0);
  return games >= FIRST_LOOK && stalls > games * MOST_STALLS;
}

/** Plays the plan's games from `from` up to but not including `to`, with the game's own bots. */
export async function playBatch(plan: Plan, from: number, to: number): Promise<LabTally> {
  const lab = await loadLab(plan.game);
  const { bots } = lab.box;
  const players = plan.bots.map((name) => bots[findName('bot', name, Object.keys(bots))]!);
  const tally = emptyLabTally();
  for (let index = from; index < to; index++) await playInto(tally, lab, plan, players, index);
  return tally;
}

/** Plays one of the plan's games and all that goes with it. It depends on its index alone. */
export async function playInto(
  tally: LabTally,
  lab: GameLab,
  plan: Plan,
  bots: readonly Player[],
  index: number,
): Promise<void> {
  const { game } = lab.box;
  const order = seating(game, plan.setup, index);
  const players = order.map((bot) => bots[bot]!);
  const botSides = order.slice(0, sidesOf(game, plan.setup).length);
  const watch = (setup: Setup): Promise<Watched> =>
    watchGame(lab, { setup, players, seed: `${plan.seed}/${index}` });

  const watched = await watch(plan.setup);
  const counts = countGame(lab, watched, botSides);
  addCounts(tally.sums, counts);
  keepExamples(tally, index, watched, counts);
  if (plan.against) {
    const theirs = countGame(lab, await watch(plan.against), botSides);
    addCounts(tally.against, theirs);
    addProducts(tally.products, counts, theirs);
  }
  const trialsBefore = (games: number): number => Math.floor((games * plan.trials) / plan.games);
  for (let trial = trialsBefore(index); trial < trialsBefore(index + 1); trial++) {
    addCounts(tally.sums, await playTrial(lab, plan, bots, trial));
  }
  tally.games++;
}

function keepExamples(tally: LabTally, index: number, watched: Watched, counts: Counts): void {
  const { moves, loop, winningSide } = watched;
  if (loop) {
    addExample(tally, ID.loops, { index, moves: moves.slice(0, loop.moves), cause: loop.cause });
  }
  if (winningSide === undefined) addExample(tally, ID.stalls, { index, moves });
  const example = { index, moves };
  for (const [id, [hits]] of counts) {
    if (hits === 0 && id.startsWith(ID.part(''))) addExample(tally, id, example);
  }
}
