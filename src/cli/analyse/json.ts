import type { Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language.ts';
import { canonicalMove, parseEntry } from '../../engine/match.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Review } from '../../lab/review/review.ts';

interface Context {
  readonly game: Game;
  readonly record: GameRecord;
  readonly word: (phrase: Phrase) => string;
}

/** It lists the forced decisions too, which a review passes over. */
export function reviewAsJson(review: Review, { game, record, word }: Context): object {
  const verdicts = new Map(review.decisions.map((verdict) => [verdict.index, verdict]));
  const decisions = record.moves.flatMap((entry, index): object[] => {
    const { seat, text } = parseEntry(entry);
    if (seat === null) return [];
    const verdict = verdicts.get(index);
    if (!verdict) {
      const played = canonicalMove(game, text);
      return [{ index, seat, played, best: played, loss: 0, forced: true }];
    }
    const { played, best, loss, mark, reason, candidates } = verdict;
    return [
      {
        ...{ index, seat, played, best, loss, forced: false, mark, reason: word(reason) },
        candidates: candidates.map(({ move, chance, loss, share }) => ({
          move,
          chance,
          loss,
          share,
        })),
      },
    ];
  });

  const { caveat, sides, chances } = review;
  const { hints = [] } = record;
  return { game: game.id, caveat: caveat && word(caveat), sides, hints, decisions, chances };
}
