import type { Coach } from '../engine/coach.ts';
import type { Game, Setup } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { MAX_DECISIONS, playOut, type Player } from '../engine/play-out.ts';
import { seededRandom } from '../engine/seeded-random.ts';
import { sidesOf } from '../engine/sides.ts';
import { rateGame } from './calibration.ts';
import { emptyTally, type Tally } from './tally.ts';

interface Simulation {
  readonly game: Game;
  readonly setup: Setup;
  readonly bots: readonly Player[];
  readonly seed: string;
  /** If set, the games of one rotation share their luck, so each side gets each opening deal. */
  readonly swap?: boolean;
  /** If given, its chances are held against the results. */
  readonly coach?: Coach;
}

/** Which bot sits in each seat. They move round by one seat a game, or by one team. */
export function seating(game: Game, { players, options }: Setup, gameIndex: number): number[] {
  const sides = game.teams?.(options) ?? players;
  return Array.from({ length: players }, (_, seatIndex) => {
    const side = seatIndex % sides;
    return seatIndex - side + ((side + gameIndex) % sides);
  });
}

/** Plays one game. It depends on the seed and its index alone, so any thread may play it. */
export async function simulateGame(
  { game, setup, bots, seed, swap, coach }: Simulation,
  gameIndex: number,
  entries: string[] | undefined = coach && [],
): Promise<Tally> {
  const order = seating(game, setup, gameIndex);
  const deal = swap ? Math.floor(gameIndex / sidesOf(game, setup).length) : gameIndex;
  const played = await playOut(game, {
    setup,
    players: order.map((bot) => bots[bot]!),
    chance: seededRandom(`${seed}/${deal}/chance`),
    choice: seededRandom(`${seed}/${gameIndex}/choice`),
    entries,
  });

  if (!played.winners) {
    const problem = `Game ${gameIndex + 1} had not ended after ${MAX_DECISIONS} decisions.`;
    throw new InputError('endless-game', problem);
  }

  const tally = emptyTally(bots.length);
  tally.games = 1;
  tally.decisions = played.decisions;
  tally.turns = game.turns(played.state);
  tally.squaredTurns = tally.turns ** 2;
  if (coach) {
    const random = seededRandom(`${seed}/${gameIndex}/rating`);
    tally.tenths = rateGame({ game, setup }, coach, entries!, random);
  }
  for (const seat of played.winners) tally.wins[order[seat - 1]!]!++;
  for (const event of played.events) {
    const id = game.countAs(event);
    if (id !== undefined) tally.counts[id] = (tally.counts[id] ?? 0) + 1;
  }
  return tally;
}
