import { advise, randomAt, type Advice } from '../engine/advice.ts';
import type { GameBox } from '../engine/game-box.ts';
import { seatsOf, type Seat, type Setup } from '../engine/game.ts';
import type { Phrase } from '../engine/language.ts';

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

/** Its phrases call the players `@1`, `@2` and so on, since a bot's name depends on the language. */
export interface Hint extends Advice {
  readonly caveat?: Phrase;
}

export async function answerAsCoach(box: GameBox, question: CoachQuestion): Promise<Hint> {
  const { setup, seat, view, index } = question;
  const coach = await box.coaching.load(setup);
  const legal = question.legal.map((text) => box.game.moves.parse(text));
  const decision = { seat, legal, view: () => view, random: randomAt(index) };
  const names = seatsOf(setup.players).map((other) => `@${other}`);
  return { ...advise(box.game, coach, decision, names), caveat: coach.caveat };
}

/** `names` has one name for each seat. */
export const withNames = (hint: Hint, names: readonly string[]): Hint =>
  JSON.parse(JSON.stringify(hint), (_key, value: unknown) =>
    typeof value === 'string' && /^@\d+$/.test(value) ? names[Number(value.slice(1)) - 1] : value,
  ) as Hint;
