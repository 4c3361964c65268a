import { chancesFor, sum } from '../../../bots/mixing.ts';
import type { Seat } from '../../../engine/game.ts';
import { editionOf } from '../edition/original.ts';
import { answersOpenTo, fateOf, rooms } from '../interrogation.ts';
import { shareOf } from '../resolution.ts';
import { playerAt } from '../seats.ts';
import type { Answer, View } from '../types.ts';
import { gainAt, lossIfBusted, worth } from './worth.ts';

const TEMPERATURE = 0.6;
const FLOOR = 0.1;

interface Guess {
  readonly answers: readonly Answer[];
  readonly chance: number;
}

/** Every way that these seats could answer, each as likely as their past answers suggest. */
function guesses(view: View, [seat, ...rest]: readonly Seat[]): Guess[] {
  if (seat === undefined) return [{ answers: [], chance: 1 }];
  const open = answersOpenTo(view, seat);
  const counts = open.map((answer) => 1 + view.pastAnswers[seat - 1]![answer]);
  return guesses(view, rest).flatMap(({ answers, chance }) =>
    open.map((answer, at) => ({
      answers: [answer, ...answers],
      chance: (chance * counts[at]!) / sum(counts),
    })),
  );
}

/** One chance for each of the seat's legal answers, in their order. */
export function answerChances(view: View, seat: Seat): number[] {
  const me = playerAt(view, seat);
  const { location, seats } = rooms(view).find((room) => room.seats.includes(seat))!;
  const others = seats.filter((other) => other !== seat);

  const outcome = (answer: Answer, theirs: readonly Answer[]): number => {
    const fate = fateOf(answer, theirs);
    if (fate === 'pays')
      return worth({ ...me, cash: me.cash - editionOf(view).bribe }, view) - worth(me, view);
    if (fate !== 'loots') return -lossIfBusted(view, me);
    const looters = 1 + theirs.filter((other) => other === answer).length;
    return gainAt(view, me, location, shareOf(view.cash[location - 1]!, looters));
  };

  const possible = guesses(view, others);
  const scores = answersOpenTo(view, seat).map((answer) =>
    sum(possible.map(({ answers, chance }) => chance * outcome(answer, answers))),
  );
  return chancesFor(scores, TEMPERATURE, FLOOR);
}
