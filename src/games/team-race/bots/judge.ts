import type { Seat } from '../../../engine/game.ts';
import type { Card } from '../cards.ts';
import { forecast, imagine, settle, type Forecast } from '../forecast.ts';
import { teamRace } from '../rules.ts';
import { FACES } from '../stack/turn.ts';
import type { Move, State, View } from '../types.ts';
import { clone } from '../view.ts';
import { raterFor } from './worth.ts';

/** About the most forecasts for one decision. It limits how far a seat thinks into a chain. */
const BUDGET = 400;

/** Whether a move needs a card that the forecast has only guessed will be drawn. */
const isGuess = (known: readonly Card[], { cards = [] }: Move): boolean =>
  cards.some((card) => !known.includes(card));

/** What each move is worth to the seat's team, once its chain has run. */
function judge(view: View, seat: Seat, moves: readonly Move[]): number[] {
  const known = view.racers[seat - 1]!.hand!;
  const world = imagine(view);
  const rate = raterFor(seat, world);

  const worthOfEach = (race: State, answers: readonly Move[], budget: number): number[] =>
    answers.map((move) => worthOf(forecast(race, seat, move, seat), budget / answers.length - 1));

  function worthOf({ race }: Forecast, budget: number): number {
    const effect = race.stack.at(-1);
    if (effect?.type === 'die' && effect.purpose !== 'forward') {
      return FACES.reduce((mean, face) => {
        const after: Forecast = { race: clone(race), events: [] };
        teamRace.resolve(after.race, face, after.events);
        return mean + worthOf(settle(after, seat), budget / FACES.length) / FACES.length;
      }, 0);
    }
    const isAsked = effect?.type === 'trigger' && effect.seat === seat;
    const answers = isAsked ? teamRace.legal(race, seat).filter((m) => !isGuess(known, m)) : [];
    if (answers.length === 0 || answers.length > budget) {
      return rate(settle({ race, events: [] }).race);
    }
    return Math.max(...worthOfEach(race, answers, budget));
  }

  return worthOfEach(world, moves, BUDGET);
}

/** Of equal moves it takes the last, which is the one that spends nothing. */
export function bestOf(view: View, seat: Seat, moves: readonly Move[]): Move {
  if (moves.length === 1) return moves[0]!;
  const worths = judge(view, seat, moves);
  return moves[worths.lastIndexOf(Math.max(...worths))]!;
}
