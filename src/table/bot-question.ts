import type { GameBox } from '../engine/game-box.ts';
import type { Seat } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';

/** Plain data, so that it can go to another thread. */
export interface BotQuestion {
  readonly game: string;
  readonly bot: string;
  readonly seat: Seat;
  readonly view: unknown;
  readonly legal: readonly string[];
}

export function answerAsBot(box: GameBox, question: BotQuestion, random: Random): string {
  const { game } = box;
  const legal = question.legal.map((text) => game.moves.parse(text));
  const view = (): unknown => question.view;
  return game.moves.format(
    box.bots[question.bot]!.choose({ seat: question.seat, legal, view, random }),
  );
}
