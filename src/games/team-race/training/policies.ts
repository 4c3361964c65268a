// How the players of a training race choose.
import { fraction } from '../../../bots/mixing.ts';
import type { Decision } from '../../../engine/bot.ts';
import { normal } from '../bots/normal.ts';
import { chanceFor, tryMove } from '../bots/search/chain.ts';
import { sampleWorld } from '../bots/search/worlds.ts';
import type { Valuer } from '../bots/value/valuer.ts';
import type { Move, TeamRace } from '../types.ts';

/** `gains` is what each team gets from a move that was made only to explore. */
export type Policy = (
  decision: Decision<TeamRace>,
  valuer: Valuer,
) => { move: Move; gains: readonly number[] };

const EXPLORING = 0.02;

/** Quick, and far better than a net that knows nothing yet. */
export const asNormal: Policy = (decision) => ({ move: normal.choose(decision), gains: [] });

/** Mostly the net's best move in one sampled world. */
export const byValue: Policy = (decision, valuer) => {
  const { seat, legal, random } = decision;
  const world = sampleWorld(decision.view(), random);
  const byMove = legal.map((move) => tryMove(valuer, world, seat, move).chances);
  const own = byMove.map((chances) => chanceFor(seat, chances));
  const best = own.lastIndexOf(Math.max(...own));
  const at = fraction(random) < EXPLORING ? random(legal.length) : best;
  const gains = byMove[at]!.map((chance, team) => chance - byMove[best]![team]!);
  return { move: legal[at]!, gains };
};
