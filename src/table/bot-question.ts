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

/** The answer is a promise only while a bot's weights load. */
export function answerAsBot(
  box: GameBox,
  question: BotQuestion,
  random: Random,
): string | Promise<string> {
  const { moves } = box.game;
  const legal = question.legal.map((text) => moves.parse(text));
  const view = (): unknown => question.view;
  const move = box.bots[question.bot]!.choose({ seat: question.seat, legal, view, random });
  return move instanceof Promise ? move.then((ready) => moves.format(ready)) : moves.format(move);
}
