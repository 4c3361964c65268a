import { seatsOf, type Seat } from '../../engine/game.ts';
import { editionOf } from './edition/original.ts';
import { gangstersAt, patrols } from './planning.ts';
import { playerAt } from './seats.ts';
import type { Answer, Event, Fate, Location, State, View } from './types.ts';

export const ANSWERS: readonly Answer[] = ['talk', 'silent', 'bribe'];

const FREE_ANSWERS = ANSWERS.filter((answer) => answer !== 'bribe');

export const answersOpenTo = (view: View, seat: Seat): readonly Answer[] =>
  playerAt(view, seat).cash >= editionOf(view).bribe ? ANSWERS : FREE_ANSWERS;

/** What an answer brings, given those of the others at the same location. */
export function fateOf(answer: Answer, others: readonly Answer[]): Fate {
  if (answer === 'bribe') return 'pays';
  if (others.includes('talk')) return answer === 'talk' ? 'rival-talked' : 'ratted-out';
  return answer === 'talk' && !others.includes('silent') ? 'no-scapegoat' : 'loots';
}

export interface Room {
  readonly location: Location;
  readonly seats: readonly Seat[];
}

/** There is an interrogation wherever the cop has met two or more gangsters. */
export const rooms = (view: View): Room[] =>
  patrols(view)
    .map((location) => ({ location, seats: gangstersAt(view, location) }))
    .filter(({ seats }) => seats.length > 1);

export function yetToAnswer(view: View): Seat[] {
  const open = rooms(view);
  return seatsOf(view.players.length).filter(
    (seat) => view.answers[seat - 1] === null && open.some(({ seats }) => seats.includes(seat)),
  );
}

export function openRooms(state: State, events: Event[]): void {
  for (const room of rooms(state)) events.push({ type: 'interrogation', ...room });
}

export function hearStatements(state: State, events: Event[]): void {
  for (const { location, seats } of rooms(state)) {
    const answers = seats.map((seat) => state.answers[seat - 1]!);
    seats.forEach((seat, index) => state.pastAnswers[seat - 1]![answers[index]!]++);
    events.push({ type: 'statements', location, seats, answers });
  }
}
