import type { Decision } from './bot.ts';
import type { Appraisal, Coach } from './coach.ts';
import type { Game } from './game.ts';
import type { Phrase } from './language.ts';
import type { Random } from './random.ts';
import { seededRandom } from './seeded-random.ts';

/** A legal move, as the coach sees it. */
export interface Candidate {
  /** In the game's notation. */
  readonly move: string;
  readonly name: Phrase;
  /** The chance that the seat's side wins after it. */
  readonly chance: number;
  /** The chance that it gives up: none for the best move, a near tie or any part of a mix. */
  readonly loss: number;
  /** Its share of the best play, where that is a mix. */
  readonly share?: number;
}

/** What the coach says of a decision. It is plain data, so that it can leave its thread. */
export interface Advice {
  /** Every legal move, from the best down. In a mix, the largest share comes first. */
  readonly candidates: readonly Candidate[];
  /** Whether more than one move has a share. */
  readonly isMix: boolean;
  /** For the first candidate. */
  readonly reason: Phrase;
}

/** The coach's draws at a place in a record. So advice never changes, and a review agrees with a hint. */
export const randomAt = (index: number): Random => seededRandom(`review/${index}`);

/** What the best play leads to. */
export const chanceAtBest = ({ chances, mix }: Appraisal): number =>
  mix ? mix.reduce((sum, share, at) => sum + share * chances[at]!, 0) : Math.max(...chances);

function lossesOf(appraisal: Appraisal): number[] {
  const { chances, mix, doubt = 0 } = appraisal;
  const best = chanceAtBest(appraisal);
  return chances.map((chance, at) => (mix?.[at] || best - chance <= doubt ? 0 : best - chance));
}

/** `names` has one name for each seat. */
export function advise(
  game: Game,
  coach: Coach,
  decision: Decision,
  names: readonly string[],
): Advice {
  const { seat, legal } = decision;
  const view = decision.view();
  const appraisal = coach.appraise(decision);
  const { chances, mix } = appraisal;
  const losses = lossesOf(appraisal);
  const isMix = mix !== undefined && mix.filter((share) => share > 0).length > 1;
  // Of equal moves the last comes first, since games list the one that spends nothing last.
  const ranking = [...legal.keys()].sort(
    (a, b) => (mix ? mix[b]! - mix[a]! : 0) || chances[b]! - chances[a]! || b - a,
  );
  return {
    candidates: ranking.map((at) => ({
      move: game.moves.format(legal[at]),
      name: coach.name(view, seat, legal[at], names),
      chance: chances[at]!,
      loss: losses[at]!,
      ...(isMix && { share: mix[at]! }),
    })),
    isMix,
    reason: coach.reason(decision, { ...appraisal, move: legal[ranking[0]!] }, names),
  };
}
