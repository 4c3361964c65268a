import { advise, randomAt, type Advice } from '../engine/advice.ts';
import type { GameBox } from '../engine/game-box.ts';
import type { Seat, Setup } from '../engine/game.ts';
import type { Phrase } from '../engine/language.ts';
import { coachingOf } from '../engine/parts.ts';
import { standInsFor } from '../engine/stand-ins.ts';

/** Plain data, so that it can go to another thread. */
export interface CoachQuestion {
  readonly game: string;
  readonly setup: Setup;
  readonly seat: Seat;
  readonly view: unknown;
  readonly legal: readonly string[];
  /** How many entries the record had when the seat was asked. */
  readonly index: number;
}

/** Its phrases have stand-ins for the players' names. */
export interface Hint extends Advice {
  readonly caveat?: Phrase;
}

export async function answerAsCoach(box: GameBox, question: CoachQuestion): Promise<Hint> {
  const { setup, seat, view, index } = question;
  const coach = await coachingOf(box).load(setup);
  const legal = question.legal.map((text) => box.game.moves.parse(text));
  const decision = { seat, legal, view: () => view, random: randomAt(index) };
  const names = standInsFor(setup.players);
  return { ...advise(box.game, coach, decision, names), caveat: coach.caveat };
}
